#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "sudoku/core/board.hpp"
#include "sudoku/core/level.hpp"

namespace sudoku {

/// A cell's classic box, row and column as bits, numbered by `Unit::index`.
constexpr std::uint32_t unit_bits(Cell cell) {
  return (1U << cell.box()) | (1U << (9 + cell.row())) | (1U << (18 + cell.column()));
}

/// The random numbers of a seed. They differ by level, so that no two levels share a solution.
constexpr Random random_for(Level level, std::uint64_t seed) {
  return Random(Random(seed).next() + static_cast<int>(level));
}

/// A random grid, filled without a conflict. Daily puzzles rest on these exact grids.
Board random_solved_grid(Random& random);

/// The cells 0 to 40 in a random order. Each stands for a pair: itself and the cell opposite, 80 - cell.
std::array<std::uint8_t, 41> random_pair_order(Random& random);

}  // namespace sudoku
