#pragma once

#include "core/cell_set.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// More squares than this are no quicker to check against the paper than the whole grid.
inline constexpr int most_suspects = 6;

/// For clues with no solution or several, the squares where a slip in copying them most likely lies: a wrong
/// digit, a clue too few or too many, or some in the next square. None, if no few squares stand out.
CellSet likeliest_slips(const Board& clues);

}  // namespace sudoku
