#include "generate/dig.hpp"

#include "generate/solved_grid.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku {

Board random_clues(Random& random, int enough) {
  Board clues = random_solved_grid(random);
  for (const int cell : random_pair_order(random)) {
    if (count_filled(clues) <= enough) break;
    Board fewer = clues;
    fewer[cell] = fewer[80 - cell] = 0;
    if (count_solutions(fewer) == 1) clues = fewer;
  }
  return clues;
}

}  // namespace sudoku
