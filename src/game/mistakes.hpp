#pragma once

#include "core/cell_set.hpp"
#include "game/game.hpp"

namespace sudoku {

/// The squares whose entry is not the solution's digit.
CellSet wrong_entries(const Game& game);

/// The square whose entry has been wrong for longest, if any is.
std::optional<Cell> oldest_wrong_entry(const Game& game);

/// The entry with which the board went wrong. It may since have been mended, but not before another followed.
struct FirstMistake {
  Cell cell;
  Digit digit;
  /// How many moves to undo to stand just before it, on a board with no wrong digit.
  int moves_back = 0;
};

/// The entry that spoiled the last board without a wrong digit; nothing if this board has none.
std::optional<FirstMistake> first_mistake(const Game& game);

/// The empty squares whose true digit was once among their marks and was removed while others stayed.
/// Marks that were never written, or were wiped all together, say nothing about a digit.
CellSet dropped_true_notes(const Game& game);

}  // namespace sudoku
