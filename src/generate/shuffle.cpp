#include "generate/shuffle.hpp"

namespace sudoku {
namespace {

std::array<std::uint8_t, 3> order_of_three(Random& random) {
  std::array<std::uint8_t, 3> order{0, 1, 2};
  random.shuffle(order);
  return order;
}

std::array<std::uint8_t, 9> any_lines(Random& random) {
  std::array<std::uint8_t, 9> lines;
  int next = 0;
  for (const int band : order_of_three(random)) {
    for (const int line : order_of_three(random)) lines[next++] = band * 3 + line;
  }
  return lines;
}

// The last four lines mirror the first four, and the middle one stays.
std::array<std::uint8_t, 9> mirrored_lines(Random& random) {
  std::array<std::uint8_t, 9> lines;
  const int outer_band = 2 * random.below(2);
  int next = 0;
  for (const int line : order_of_three(random)) lines[next++] = outer_band * 3 + line;
  lines[3] = 3 + 2 * random.below(2);
  lines[4] = 4;
  for (int line = 0; line < 4; ++line) lines[8 - line] = 8 - lines[line];
  return lines;
}

}  // namespace

Shuffle::Shuffle(Random& random, Lines (*order)(Random&))
    : rows_(order(random)), columns_(order(random)), transposed_(random.below(2) == 1) {
  random.shuffle(digits_);
}

Shuffle Shuffle::any(Random& random) { return {random, any_lines}; }

Shuffle Shuffle::keeping_half_turn(Random& random) { return {random, mirrored_lines}; }

Cell Shuffle::operator()(Cell cell) const {
  const int row = rows_[cell.row()];
  const int column = columns_[cell.column()];
  return Cell(transposed_ ? column * 9 + row : row * 9 + column);
}

DigitSet Shuffle::operator()(DigitSet digits) const {
  DigitSet shuffled;
  for (const Digit digit : digits) shuffled.insert((*this)(digit));
  return shuffled;
}

Board Shuffle::operator()(const Board& board) const {
  Board shuffled{};
  for (const Cell cell : all_cells) {
    if (board[cell] != 0) shuffled[(*this)(cell)] = (*this)(Digit(board[cell]));
  }
  return shuffled;
}

}  // namespace sudoku
