#pragma once

#include <span>

#include "core/cell_set.hpp"
#include "core/digit.hpp"

namespace sudoku {

/// A digit that a cell might hold.
struct Candidate {
  Cell cell;
  Digit digit;

  constexpr bool operator==(const Candidate&) const = default;
};

/// The cells of a list.
constexpr CellSet cells_in(std::span<const Cell> cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

/// The cells of some candidates.
constexpr CellSet cells_in(std::span<const Candidate> candidates) {
  CellSet set;
  for (const Candidate candidate : candidates) set.insert(candidate.cell);
  return set;
}

/// The digits of some candidates.
constexpr DigitSet digits_in(std::span<const Candidate> candidates) {
  DigitSet set;
  for (const Candidate candidate : candidates) set.insert(candidate.digit);
  return set;
}

}  // namespace sudoku
