#include "game/moves.hpp"

namespace sudoku {
namespace {

void remove_digit(Position& position, Cell cell, NoteCare care) {
  const int removed = position.digits()[cell];
  if (removed == 0) return;
  position.set(cell, Layer::digit, 0);
  if (care != NoteCare::keep_up) return;
  position.set(cell, Layer::notes, position.candidates(cell));
  for (const Cell other : related_cells(cell)) {
    const DigitSet freed = position.candidates(other) & DigitSet::of(Digit(removed));
    position.set(other, Layer::notes, position.marks(other) | freed);
  }
}

void remove_marks(Position& position, Cell cell, DigitSet digits) {
  for (const Layer layer : {Layer::notes, Layer::centre})
    position.set(cell, layer, position.marks(cell, layer) - digits);
}

Position with_all_notes(Position position) {
  for (const Cell cell : all_cells) position.set(cell, Layer::notes, position.candidates(cell));
  return position;
}

Move move_to(const Game& game, const Position& after, CellSet cells = {}) {
  return difference(game.position(), after, cells.empty() ? Cell() : cells.first());
}

}  // namespace

Move enter_digit(const Game& game, Cell cell, Digit digit, NoteCare care) {
  if (game.is_given(cell) || game.digits()[cell] == digit) return {};
  Position after = game.position();
  remove_digit(after, cell, care);
  after.set(cell, Layer::digit, digit);
  remove_marks(after, cell, DigitSet::all());
  if (care != NoteCare::none) {
    for (const Cell other : related_cells(cell)) remove_marks(after, other, DigitSet::of(digit));
  }
  return difference(game.position(), after, cell);
}

Move toggle_mark(const Game& game, CellSet cells, Layer layer, Digit digit) {
  Position added = game.position();
  Position removed = game.position();
  for (const Cell cell : cells) {
    if (game.digits()[cell] != 0) continue;
    added.set(cell, layer, added.marks(cell, layer) | DigitSet::of(digit));
    removed.set(cell, layer, removed.marks(cell, layer) - DigitSet::of(digit));
  }
  return move_to(game, added == game.position() ? removed : added, cells);
}

Move toggle_colour(const Game& game, CellSet cells, int colour) {
  Position painted = game.position();
  Position cleared = game.position();
  for (const Cell cell : cells) {
    painted.set(cell, Layer::colour, colour);
    cleared.set(cell, Layer::colour, 0);
  }
  return move_to(game, painted == game.position() ? cleared : painted, cells);
}

Move erase(const Game& game, CellSet cells, NoteCare care) {
  Position after = game.position();
  for (const Cell cell : cells) {
    if (!game.is_given(cell)) remove_digit(after, cell, care);
  }
  if (after == game.position()) {
    for (const Cell cell : cells) remove_marks(after, cell, DigitSet::all());
  }
  if (after == game.position()) {
    for (const Cell cell : cells) after.set(cell, Layer::colour, 0);
  }
  return move_to(game, after, cells);
}

Move fill_notes(const Game& game) { return move_to(game, with_all_notes(game.position())); }

Move restart(const Game& game, NoteCare care) {
  const Position start(game.puzzle().givens());
  return move_to(game, care == NoteCare::keep_up ? with_all_notes(start) : start);
}

}  // namespace sudoku
