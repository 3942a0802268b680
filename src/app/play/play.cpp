#include "app/play/play.hpp"

#include <utility>

#include "app/play/pad.hpp"
#include "app/play/selection.hpp"
#include "app/play/speech.hpp"
#include "app/saving/games.hpp"

namespace sudoku {
namespace {

/// Firefox asks the player about lasting storage, so the game waits until there is something to lose.
constexpr std::size_t moves_before_persisting = 20;

/// The squares of the units through `cell` that hold every digit.
CellSet finished_units(const Game& game, Cell cell) {
  CellSet finished;
  for (const Unit unit : game.rules().units_of(cell)) {
    DigitSet missing = game.rules().digits();
    for (const Cell member : game.rules().cells_of(unit)) {
      if (game.digits()[member] != 0) missing.erase(Digit(game.digits()[member]));
    }
    if (missing.empty()) finished = finished | game.rules().cells_of(unit);
  }
  return finished;
}

std::optional<Cell> change_board(Turn& turn, Record record) {
  State& state = turn.state;
  const auto cell = add_record(turn, std::move(record));
  if (!cell) return cell;
  turn.happened.board_changed = true;
  state.play.spoken = describe_square(state.game->position(), *cell);
  state.play.finished = {};
  if (state.game->solved()) {
    turn.happened.won = true;
    state.play = {.elapsed = state.play.elapsed,
                  .counted_to = state.play.counted_to,
                  .finished = state.game->rules().cells()};
    save_summary(turn);
  }
  return cell;
}

void step_through_history(Turn& turn, Record record) {
  const auto cell = change_board(turn, std::move(record));
  if (cell && !turn.happened.won) select(turn.state.play, *cell);
}

void handle_history(Turn& turn) {
  State& state = turn.state;
  if (turn.pressed("undo") != nullptr) {
    if (can_take_back_new(state)) return resume_game(turn, *state.saving.current.previous);
    if (!state.game->can_undo()) return turn.tell("notice.nothingToUndo");
    undo_moves(turn, 1);
  }
  if (turn.pressed("redo") != nullptr) {
    if (!state.game->can_redo()) return turn.tell("notice.nothingToRedo");
    step_through_history(turn, state.game->redoing());
  }
}

}  // namespace

void make_move(Turn& turn, Move move) {
  State& state = turn.state;
  if (move.empty() || state.game->solved()) return;
  const bool places_digit = move.front().layer == Layer::digit && move.front().value != 0;
  const auto cell = change_board(turn, {.kind = Record::Kind::move, .move = std::move(move)});
  if (!cell) return;
  if (places_digit && !turn.happened.won) state.play.finished = finished_units(*state.game, *cell);
  if (state.settings.on(Setting::vibration)) turn.emit(Vibrate{state.play.finished.empty() ? 10 : 40});
  if (!state.saving.asked_to_persist && state.game->moves().size() >= moves_before_persisting) {
    state.saving.asked_to_persist = true;
    turn.emit(Persist{});
  }
}

void borrow_move(Turn& turn, Move move) {
  if (move.empty() || turn.state.game->solved()) return;
  change_board(turn, {.kind = Record::Kind::move, .move = std::move(move), .borrowed = true});
  save_summary(turn);
}

void undo_moves(Turn& turn, int steps) { step_through_history(turn, turn.state.game->undoing(steps)); }

void select(PlayState& play, Cell cell) {
  play.cursor = cell;
  play.selection = CellSet::of(cell);
}

NoteCare note_care(const Settings& settings) {
  if (settings.on(Setting::auto_notes)) return NoteCare::keep_up;
  return settings.on(Setting::clear_notes) ? NoteCare::clear : NoteCare::none;
}

void keep_notes_up(Turn& turn) {
  if (!turn.state.settings.on(Setting::auto_notes)) return;
  Move move = fill_notes(*turn.state.game);
  if (move.empty()) return;
  add_record(turn, {.kind = Record::Kind::move, .move = std::move(move), .automatic = true});
  turn.happened.board_changed = true;
}

bool can_take_back_new(const State& state) { return state.saving.current.previous && !state.game->touched(); }

void update_play(Turn& turn) {
  State& state = turn.state;
  if (!state.sheets.empty()) return;
  if (turn.is<Back>() != nullptr && std::exchange(state.play.paused, false)) turn.taken = true;
  if (turn.is<Press>() == nullptr) return;
  if (state.play.paused) {
    // Nobody should change a board that they cannot see, so such a press only brings it back.
    state.play.paused = false;
    for (const char* name : {"pause", "square", "digit", "erase", "undo", "redo"}) turn.pressed(name);
    if (turn.taken) return;
  }
  handle_selection(turn);
  handle_reading(turn);
  if (state.game->solved()) return;
  if (turn.pressed("pause") != nullptr) {
    state.play.paused = true;
    save_clock(turn);
  }
  handle_history(turn);
  handle_pad(turn);
}

}  // namespace sudoku
