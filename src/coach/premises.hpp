#pragma once

#include <array>

#include "logic/grid.hpp"

namespace sudoku::coach {

/// The candidates that an argument counts: "4 has two places in row 3" counts the 4s of that whole row.
/// The argument holds on any grid that agrees on these, and they are what a player must see to follow it.
class Premises {
 public:
  /// Those of a whole step.
  explicit Premises(const Step& step);
  /// Those of one link of a chain.
  explicit Premises(const Node& node) { add(node); }

  bool contains(Candidate candidate) const { return digits_[candidate.cell].contains(candidate.digit); }
  /// The squares involved.
  CellSet cells() const { return cells_; }

 private:
  void add(CellSet cells, DigitSet digits = DigitSet::all());
  void add(const Node& node);

  std::array<DigitSet, 81> digits_{};
  CellSet cells_;
};

}  // namespace sudoku::coach
