#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// A cell's box, row and column as bits, numbered like `all_units`.
constexpr std::uint32_t unit_bits(Cell cell) {
  return (1U << cell.box()) | (1U << (9 + cell.row())) | (1U << (18 + cell.column()));
}

/// A random grid, filled without a conflict. Daily puzzles rest on these exact grids.
Board random_solved_grid(Random& random);

}  // namespace sudoku
