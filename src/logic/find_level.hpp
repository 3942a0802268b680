#pragma once

#include "sudoku/core/board.hpp"
#include "sudoku/core/level.hpp"

namespace sudoku {

/// The level that `grade` gives a puzzle's clues. It stops where Master begins, so it is quick on any puzzle.
Level find_level(const Board& givens);

}  // namespace sudoku
