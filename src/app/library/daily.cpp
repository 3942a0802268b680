#include "app/library/daily.hpp"

#include <algorithm>
#include <utility>

#include "app/library/calendar.hpp"
#include "app/library/history.hpp"
#include "app/saving/games.hpp"
#include "app/saving/start_up.hpp"
#include "generate/daily.hpp"
#include "jobs/daily.hpp"

namespace sudoku {
namespace {

/// 2199-12-31: a saved game can name no later day.
constexpr int last_daily_day = 84'005;

void open_calendar(Turn& turn) {
  DailyState& daily = turn.state.extras.library.daily;
  daily.month = first_of_month(daily.today);
  daily.level = turn.state.game->header().level;
  read_history(turn);
  turn.open(Sheet::daily);
}

void find_or_make(Turn& turn, int day) {
  LibraryState& library = turn.state.extras.library;
  DailyState& daily = library.daily;
  const GameHeader& on_board = turn.state.game->header();
  const Summary* game = daily_game(library.history, day, daily.level);
  if (game != nullptr) return resume_game(turn, game->header.id);
  if (on_board.day == day && on_board.level == daily.level) return turn.close_sheets();
  daily.making = turn.ask(DailyJob{day, daily.level});
}

/// A calendar that shows the present month turns over with it.
void follow_date(Turn& turn) {
  DailyState& daily = turn.state.extras.library.daily;
  const int today = std::clamp(local_day(turn.now.wall, turn.state.device.utc_offset_minutes),
                               first_daily_day, last_daily_day);
  if (today == daily.today) return;
  if (daily.month == first_of_month(daily.today) || daily.month > today) daily.month = first_of_month(today);
  daily.today = today;
}

}  // namespace

const Summary* daily_game(const History& history, int day, Level level) {
  for (const Summary& game : history.games) {
    if (game.header.day == day && game.header.level == level && !game.deleted) return &game;
  }
  return nullptr;
}

bool daily_solved(const History& history, int day, Level level) {
  return std::ranges::any_of(history.games, [&](const Summary& game) {
    return game.header.day == day && game.header.level == level && game.solved;
  });
}

Text daily_sentence(const State& state) {
  const std::optional<int> day = state.game->header().day;
  return day ? say("daily.of").with("date", short_date(*day, state.extras.library.daily.today)) : Text();
}

void update_daily(Turn& turn) {
  State& state = turn.state;
  DailyState& daily = state.extras.library.daily;
  follow_date(turn);
  // The player has turned to something else, and must not have the board taken away later.
  if (turn.is<Press>() != nullptr || !state.showing(Sheet::daily)) {
    daily.awaited.reset();
    daily.making = 0;
  }

  const auto* opened = turn.is<AddressOpened>();
  if (opened != nullptr && opened->address.ends_with("#today")) {
    turn.taken = true;
    become_ready(turn);
    open_calendar(turn);
  }
  if (turn.pressed("daily") != nullptr) open_calendar(turn);
  if (const auto* press = turn.pressed("daily-level"))
    daily.level = level_named(press->value).value_or(daily.level);
  if (const auto* press = turn.pressed("daily-month")) {
    daily.month =
        first_of_month(static_cast<int>(press->number(first_daily_day, daily.today).value_or(daily.month)));
  }
  if (turn.pressed("daily-today") != nullptr) daily.awaited = daily.today;
  if (const auto* press = turn.pressed("daily-day"))
    daily.awaited = press->number(first_daily_day, daily.today);

  if (const auto* answer = turn.answered(daily.making)) {
    const auto day = std::exchange(daily.awaited, std::nullopt);
    const auto givens = from_json<Board>(answer->reply);
    const bool started = givens && start_game(turn, {.givens = *givens, .level = daily.level, .day = day});
    turn.tell(started ? daily_sentence(state) : say("library.failed"));
  }
  if (daily.awaited && daily.making == 0 && state.extras.library.history.reading == 0)
    find_or_make(turn, *daily.awaited);
}

}  // namespace sudoku
