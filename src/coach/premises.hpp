#pragma once

#include <array>

#include "logic/grid.hpp"

namespace sudoku::coach {

/// The candidates that an argument counts: "4 has two places in row 3" counts the 4s of that whole row.
/// The argument holds on any grid that agrees on these, and they are what a player must see to follow it.
struct Premises {
  /// The squares involved.
  CellSet cells;
  /// For each square, the digits that count.
  std::array<DigitSet, max_cells> digits{};

  bool contains(Candidate candidate) const { return digits[candidate.cell].contains(candidate.digit); }
};

/// The premises of a whole step.
Premises premises_of(const Rules& rules, const Step& step);

/// The premises of one link of a chain.
Premises premises_of(const Rules& rules, const Node& node);

}  // namespace sudoku::coach
