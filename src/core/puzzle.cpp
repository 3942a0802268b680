#include "sudoku/core/puzzle.hpp"

#include "sudoku/core/solver.hpp"

namespace sudoku {

std::expected<Puzzle, PuzzleError> Puzzle::from(const Board& givens) {
  const Solutions solutions = find_solutions(givens);
  if (solutions.count == 1) return Puzzle(givens, solutions.first);
  if (solutions.count > 1) return std::unexpected(PuzzleError::many_solutions);
  return std::unexpected(all_conflicting_cells(givens).empty() ? PuzzleError::no_solution
                                                               : PuzzleError::conflict);
}

}  // namespace sudoku
