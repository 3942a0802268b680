#include "generate/solved_grid.hpp"

#include "core/digit.hpp"

namespace sudoku {
namespace {

// Fills the cells in reading order, and backs up at a dead end.
struct Filling {
  Board board{};
  std::array<std::uint32_t, 10> units_with{};
  // A fresh start is cheaper than the way out of a deep dead end.
  int tries_left = 500;

  bool fill_from(int index, Random& random) {
    if (index == 81) return true;
    if (tries_left-- <= 0) return false;
    const std::uint32_t units = unit_bits(Cell(index));
    auto digits = all_digits;
    random.shuffle(digits);
    for (const Digit digit : digits) {
      if ((units_with[digit] & units) != 0) continue;
      board[index] = digit;
      units_with[digit] ^= units;
      if (fill_from(index + 1, random)) return true;
      units_with[digit] ^= units;
    }
    return false;
  }
};

}  // namespace

Board random_solved_grid(Random& random) {
  while (true) {
    Filling filling;
    if (filling.fill_from(0, random)) return filling.board;
  }
}

std::array<std::uint8_t, 41> random_pair_order(Random& random) {
  std::array<std::uint8_t, 41> pairs;
  for (int cell = 0; cell < 41; ++cell) pairs[cell] = cell;
  random.shuffle(pairs);
  return pairs;
}

}  // namespace sudoku
