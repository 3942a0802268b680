#include "game/mistakes.hpp"

namespace sudoku {

CellSet wrong_entries(const Game& game) {
  CellSet wrong;
  for (const Cell cell : all_cells) {
    if (game.is_wrong(cell)) wrong.insert(cell);
  }
  return wrong;
}

std::optional<FirstMistake> first_mistake(const Game& game) {
  CellSet untraced = wrong_entries(game);
  std::optional<FirstMistake> earliest;
  const auto moves = game.moves();
  for (std::size_t back = 1; back <= moves.size() && !untraced.empty(); ++back) {
    for (const Edit& edit : moves[moves.size() - back]) {
      if (edit.change.layer != Layer::digit || !untraced.contains(edit.change.cell)) continue;
      // A wrong digit that replaced another is traced on, so that going back leaves the square right.
      const int solution = game.puzzle().solution()[edit.change.cell];
      if (edit.before == 0 || edit.before == solution) untraced.erase(edit.change.cell);
      earliest = FirstMistake{edit.change.cell, static_cast<int>(back)};
    }
  }
  return earliest;
}

CellSet dropped_true_notes(const Game& game) {
  const auto true_digit = [&](Cell cell) { return Digit(game.puzzle().solution()[cell]); };
  std::array<CellSet, 2> dropped;
  for (const PlayedMove& move : game.moves()) {
    for (const auto& [change, before] : move) {
      if (change.layer != Layer::notes && change.layer != Layer::centre) continue;
      CellSet& cells = dropped[change.layer == Layer::notes ? 0 : 1];
      const DigitSet after = DigitSet::from_bits(change.value);
      if (after.empty()) {
        cells.erase(change.cell);
      } else if (DigitSet::from_bits(before).contains(true_digit(change.cell))) {
        cells.insert(change.cell);
      }
    }
  }
  CellSet still_missing;
  for (const Cell cell : dropped[0] | dropped[1]) {
    const DigitSet marks = game.position().marks(cell) | game.position().marks(cell, Layer::centre);
    if (game.digits()[cell] == 0 && !marks.contains(true_digit(cell))) still_missing.insert(cell);
  }
  return still_missing;
}

}  // namespace sudoku
