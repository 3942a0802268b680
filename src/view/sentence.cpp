#include "view/sentence.hpp"

#include "app/play/moving.hpp"

namespace sudoku {
namespace {

const char* key_for(Cell cell, Cell other, const char* row, const char* column, const char* box) {
  return cell.row() == other.row() ? row : cell.column() == other.column() ? column : box;
}

Text error_sentence(const State& state) {
  const Game& game = *state.game;
  const auto cursor = state.play.cursor;
  const auto clashing = all_conflicting_cells(game.digits());
  if (state.settings.is(Setting::errors, "off")) return {};
  if (cursor && !clashing.empty()) {
    if (Text clash = clash_sentence(game.digits(), *cursor); !clash.empty()) return clash;
  }
  if (cursor && state.settings.is(Setting::errors, "mistakes") && game.is_wrong(*cursor)) {
    return say("say.wrong").with("digit", game.digits()[*cursor]);
  }
  if (clashing.empty()) return {};
  const Cell cell = clashing.front();
  const Cell other = conflicting_cells(game.digits(), cell).front();
  return say(key_for(cell, other, "say.twoInRow", "say.twoInColumn", "say.twoInBox"))
      .with("digit", game.digits()[cell]);
}

}  // namespace

Text clash_sentence(const Board& digits, Cell cell) {
  const auto others = conflicting_cells(digits, cell);
  if (others.empty()) return {};
  return say(key_for(cell, others.front(), "say.inRow", "say.inColumn", "say.inBox"))
      .with("digit", digits[cell]);
}

Text standing_sentence(const State& state) {
  const Game& game = *state.game;
  if (game.solved()) return say("say.solved");
  if (state.play.paused) return say("say.paused");
  if (count_filled(game.digits()) == 81) return say("say.fullButWrong");
  if (Text error = error_sentence(state); !error.empty()) return error;
  if (state.saving.unsaved.stuck) return say("notice.notSaving");
  if (state.play.pen == Pen::find && !state.saving.current.lit) return say("say.find");
  if (can_take_back_new(state)) return say("say.newGame");
  if (game.touched()) return {};
  if (state.settings.is(Setting::entry, "digit")) return say("say.startWithDigit");
  return say(state.play.cursor && game.digits()[*state.play.cursor] == 0 ? "say.nowDigit"
                                                                         : "say.startWithSquare");
}

}  // namespace sudoku
