#pragma once

#include <array>

#include "core/digit.hpp"
#include "core/random.hpp"
#include "core/rules.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// A symmetry of the grid: new names for the digits, a new order of bands, stacks, rows and columns,
/// and perhaps a transposition. It changes how a puzzle looks, and keeps its logic.
/// Daily puzzles rest on these exact shuffles.
class Shuffle {
 public:
  /// Rows that change places would leave their diagonals, regions and cages, and new digits their sums.
  static constexpr Scope scope = Scope::classic_only;

  /// Any symmetry, each as likely as the next.
  static Shuffle any(Random& random);
  /// One under which cells that lie opposite through the centre stay opposite.
  static Shuffle keeping_half_turn(Random& random);

  /// Where a cell goes.
  Cell operator()(Cell cell) const;
  /// What a digit becomes.
  Digit operator()(Digit digit) const { return digits_[digit - 1]; }
  /// What a set of digits becomes.
  DigitSet operator()(DigitSet digits) const;
  /// What a board becomes.
  Board operator()(const Board& board) const;

 private:
  using Lines = std::array<std::uint8_t, 9>;

  Shuffle(Random& random, Lines (*order)(Random&));

  Lines rows_;
  Lines columns_;
  bool transposed_;
  std::array<Digit, 9> digits_ = all_digits;
};

}  // namespace sudoku
