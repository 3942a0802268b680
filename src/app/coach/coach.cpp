#include "app/coach/coach.hpp"

#include <algorithm>

#include "app/play/play.hpp"
#include "app/saving/games.hpp"
#include "game/mistakes.hpp"
#include "jobs/coaching.hpp"

namespace sudoku {
namespace {

/// Drops whatever the coach was doing, and starts on `card`.
HintState& begin(Turn& turn, Card card) {
  HintState& coach = turn.state.extras.coach.hint;
  turn.cancel(coach.asking);
  coach = {card};
  // A card hides the pad, and a tap on the board must not write a number that cannot be seen.
  if (card != Card::none) turn.state.play.held = 0;
  return coach;
}

void ask(Turn& turn, Card card, AdviceJob::Kind kind) {
  State& state = turn.state;
  HintState& coach = begin(turn, card);
  turn.close_sheets();
  coach.asked_at = turn.now.steady;
  coach.asking = turn.ask(AdviceJob{kind,
                                    {state.game->header(), state.game->log()},
                                    state.play.cursor,
                                    note_care(state.settings),
                                    state.settings.on(Setting::notation)});
}

/// What tells a hint from others: the digit that it places or what it rules out, whatever the notes.
Move gist_of(const Hint& hint) {
  const auto found = std::ranges::find_if(hint.move, [](const Change& change) {
    return change.layer == Layer::ruled_out || change.layer == Layer::digit;
  });
  if (found != hint.move.end()) return {*found};
  return hint.move.empty() ? Move() : Move{hint.move.front()};
}

/// A hint counts once, however often it is opened.
void count_hint(Turn& turn, const Hint& hint) {
  Record record{.kind = Record::Kind::hint, .move = gist_of(hint)};
  const auto same = [&](const Record& given) {
    return given.kind == record.kind && given.move == record.move;
  };
  if (std::ranges::none_of(turn.state.game->log(), same)) add_record(turn, std::move(record));
}

void take_answer(Turn& turn, const Answered& answer) {
  HintState& coach = turn.state.extras.coach.hint;
  auto hints = from_json<AdviceJob::Reply>(answer.reply);
  if (!hints || hints->empty()) {
    begin(turn, Card::none);
    return turn.tell("hint.failed");
  }
  coach.hints.swap(*hints);
  if (coach.card != Card::hint) coach.page = why_page;
  if (coach.card == Card::steps) turn.open(Sheet::steps);
  if (!turn.state.game->solved()) count_hint(turn, coach.hints.front());
}

/// The card's main button.
void go_on(Turn& turn) {
  HintState& coach = turn.state.extras.coach.hint;
  if (coach.card == Card::walkthrough) {
    coach.page = why_page;
    if (++coach.index == std::ssize(coach.hints)) begin(turn, Card::none);
  } else if (coach.page == look_page) {
    coach.page = why_page;
  } else {
    Hint& hint = coach.hints[coach.index];
    select(turn.state.play, hint.move.front().cell);
    make_move(turn, std::move(hint.move));
    if (!turn.happened.won) turn.tell(std::move(hint.result));
    begin(turn, Card::none);
  }
}

void handle_hint(Turn& turn) {
  HintState& coach = turn.state.extras.coach.hint;
  const bool hint = turn.pressed("hint") != nullptr;
  if (coach.shown() == nullptr) {
    if (hint && coach.asking == 0 && !turn.state.game->solved()) ask(turn, Card::hint, AdviceJob::Kind::hint);
    return;
  }
  if (turn.happened.square_tapped) coach.tucked = coach.card == Card::hint;
  if (coach.card == Card::walkthrough) turn.state.play.held = 0;
  if (turn.pressed("hint-forward") != nullptr && coach.page + 1 < std::ssize(coach.shown()->pages))
    ++coach.page;
  if (turn.pressed("hint-back") != nullptr) {
    if (coach.page > why_page) {
      --coach.page;
    } else if (coach.card == Card::walkthrough && coach.index > 0) {
      --coach.index;
    }
  }
  if (hint && coach.tucked) {
    coach.tucked = false;
    turn.state.play.held = 0;
  } else if (hint || turn.pressed("hint-next") != nullptr) {
    go_on(turn);
  }
}

void handle_check(Turn& turn) {
  const Game& game = *turn.state.game;
  if (turn.pressed("check") != nullptr) {
    turn.close_sheets();
    const bool wrong = !wrong_entries(game).empty();
    begin(turn, wrong ? Card::check : Card::none);
    if (!wrong) turn.tell(dropped_true_notes(game).empty() ? "check.right" : "check.note");
  }
  HintState& coach = turn.state.extras.coach.hint;
  if (turn.happened.square_tapped && coach.card == Card::check) coach.tucked = true;
  if (turn.pressed("check-where") != nullptr) coach.marked = wrong_entries(game);
  if (turn.pressed("first-mistake") == nullptr) return;
  if (const auto mistake = first_mistake(game)) {
    undo_moves(turn, mistake->moves_back);
    begin(turn, Card::none);
    turn.tell(say("check.wentBefore")
                  .with("digit", mistake->digit)
                  .with("row", mistake->cell.row() + 1)
                  .with("column", mistake->cell.column() + 1));
  }
}

void handle_steps(Turn& turn) {
  HintState& coach = turn.state.extras.coach.hint;
  if (turn.pressed("steps") != nullptr && !turn.state.game->solved())
    ask(turn, Card::steps, AdviceJob::Kind::other_steps);
  if (turn.pressed("walkthrough") != nullptr) ask(turn, Card::walkthrough, AdviceJob::Kind::walkthrough);
  const Press* press = turn.pressed("step");
  if (coach.card != Card::steps || coach.asking != 0) return;
  if (const auto index = press != nullptr ? press->number(0, std::ssize(coach.hints) - 1) : std::nullopt) {
    coach.card = Card::hint;
    coach.index = static_cast<int>(*index);
    turn.close_sheets();
  } else if (!turn.state.showing(Sheet::steps)) {
    begin(turn, Card::none);
  }
}

void review_win(Turn& turn) {
  const Game& game = *turn.state.game;
  ReviewState& review = turn.state.extras.coach.review;
  if (const auto* answer = turn.answered(review.asking)) {
    review.hardest = technique_named(from_json<std::string>(answer->reply).value_or(""));
  }
  if (game.solved() && review.game != game.header().id) {
    review = {game.header().id, turn.ask(ReviewJob{game.puzzle().givens()})};
  }
}

}  // namespace

void update_coach(Turn& turn) {
  State& state = turn.state;
  if (!state.ready) return;
  HintState& coach = state.extras.coach.hint;
  handle_check(turn);
  const bool backed_out = turn.is<Back>() != nullptr && !turn.taken && coach.card != Card::none;
  if (backed_out) turn.taken = true;
  // Marks stay until each is mended, but never spread to a new mistake: that would be checking unasked.
  if (turn.happened.board_changed)
    coach.marked = turn.happened.game_switched ? CellSet() : coach.marked & wrong_entries(*state.game);
  const bool outdated = turn.happened.board_changed && coach.marked.empty();
  if (backed_out || turn.pressed("hint-close") != nullptr || outdated || state.play.paused) {
    if (state.showing(Sheet::steps)) turn.close_sheets();
    begin(turn, Card::none);
  }
  coach.slow = coach.asking != 0 && turn.now.steady - coach.asked_at >= coach_patience;
  if (const auto* answer = turn.answered(coach.asking)) take_answer(turn, *answer);
  handle_hint(turn);
  handle_steps(turn);
  review_win(turn);
  update_learn(turn);
}

}  // namespace sudoku
