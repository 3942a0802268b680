#pragma once

#include <cstdint>

#include "sudoku/core/board.hpp"

namespace sudoku {

/// What a search for solutions found.
struct Solutions {
  /// How many there are, up to the search's limit.
  std::uint64_t count = 0;
  /// One of them, if `count` is not 0.
  Board first{};
};

/// Searches until it has `limit` solutions or there are no more. Conflicting clues have none.
Solutions find_solutions(const Board& board, std::uint64_t limit = 2);

/// The number of solutions, up to `limit`.
std::uint64_t count_solutions(const Board& board, std::uint64_t limit = 2);

}  // namespace sudoku
