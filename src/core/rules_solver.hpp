#pragma once

#include "core/rules.hpp"
#include "sudoku/core/puzzle.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku {

/// Searches under any rules until it has `limit` solutions or there are no more. Clues that clash, lie
/// outside the grid or are too high for it have none. Classic grids go to the packed solver.
Solutions find_solutions(const Rules& rules, const Board& board, std::uint64_t limit = 2);

/// `Puzzle::from`, under any rules. The puzzle does not keep them, so keep them beside it.
std::expected<Puzzle, PuzzleError> make_puzzle(const Rules& rules, const Board& givens);

}  // namespace sudoku
