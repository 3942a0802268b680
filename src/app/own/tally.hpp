#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Finds which puzzles of the collections are begun or solved. It goes by their clues, so a game counts
/// wherever its puzzle came from.
void update_tally(Turn& turn);

}  // namespace sudoku
