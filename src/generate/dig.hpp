#pragma once

#include "core/random.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// Clues with one solution, of which no two opposite cells can be emptied without losing that.
/// Daily puzzles rest on these exact clues, which depend on no solver's ways: only on its counts.
Board random_minimal_clues(Random& random);

}  // namespace sudoku
