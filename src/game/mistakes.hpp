#pragma once

#include "core/cell_set.hpp"
#include "game/game.hpp"

namespace sudoku {

/// The squares whose entry is not the solution's digit.
CellSet wrong_entries(const Game& game);

/// The wrong entry that has stood longest.
struct FirstMistake {
  Cell cell;
  /// How many moves to undo to stand just before it.
  int moves_back = 0;
};

/// The earliest wrong entry that still stands, if there is one.
std::optional<FirstMistake> first_mistake(const Game& game);

/// The empty squares whose true digit was once among their marks and was removed while others stayed.
/// Marks that were never written, or were wiped all together, say nothing about a digit.
CellSet dropped_true_notes(const Game& game);

}  // namespace sudoku
