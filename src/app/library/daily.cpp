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

}  // namespace

const Summary* daily_game(const History& history, int day, Level level, bool solved) {
  for (const Summary& game : history.games) {
    if (game.header.day == day && game.header.level == level && (game.solved || !solved)) return &game;
  }
  return nullptr;
}

Text daily_sentence(const GameHeader& header) {
  return header.day ? say("daily.of").with("date", date(*header.day, DateStyle::day_and_month)) : Text();
}

void update_daily(Turn& turn) {
  State& state = turn.state;
  DailyState& daily = state.extras.library.daily;
  daily.today =
      std::clamp(local_day(turn.now.wall, state.device.utc_offset_minutes), first_daily_day, last_daily_day);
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
    turn.tell(started ? daily_sentence(state.game->header()) : say("library.failed"));
  }
  if (daily.awaited && daily.making == 0 && state.extras.library.history.reading == 0)
    find_or_make(turn, *daily.awaited);
}

}  // namespace sudoku
