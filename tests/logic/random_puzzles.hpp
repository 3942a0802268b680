#pragma once

#include "core/random.hpp"
#include "sudoku/core/puzzle.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku::test {

/// A seeded puzzle with at least `fewest_clues`, and otherwise with none to spare.
inline Puzzle random_puzzle(std::uint64_t seed, int fewest_clues = 0) {
  Random random(seed);
  Board board{};
  // The boxes on the diagonal do not see each other, so any way to fill them can be completed.
  for (const int corner : {0, 30, 60}) {
    std::array<std::uint8_t, 9> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    for (int place = 0; place < 9; ++place) board[corner + place / 3 * 9 + place % 3] = digits[place];
  }
  board = find_solutions(board, 1).first;
  auto cells = all_cells;
  random.shuffle(cells);
  for (const Cell cell : cells) {
    Board fewer = board;
    fewer[cell] = 0;
    if (count_filled(fewer) >= fewest_clues && count_solutions(fewer) == 1) board = fewer;
  }
  return *Puzzle::from(board);
}

}  // namespace sudoku::test
