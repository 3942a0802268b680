#pragma once

#include "core/random.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// Clues with one solution: a random grid, emptied two opposite cells at a time until no more than
/// `enough` clues are left or every pair is needed. Daily puzzles rest on these exact clues, which
/// depend on the solver's counts and not on its ways.
Board random_clues(Random& random, int enough = 0);

}  // namespace sudoku
