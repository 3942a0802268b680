#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "logic/grid.hpp"

namespace sudoku::test {

/// Throws, naming the fault, unless the evidence of a step proves it on a grid just as `Step` documents. It
/// shares no code with the techniques.
void check_proof(const Grid& grid, const Step& step);

/// The part of `check_proof` for steps that have branches.
void check_branches(const Grid& grid, const Step& step);

inline void need(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

inline bool among(const auto& items, const auto& item) {
  return std::ranges::find(items, item) != items.end();
}

inline CellSet set_of(const std::vector<Cell>& cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

inline bool within(auto part, auto whole) { return (part - whole).empty(); }

}  // namespace sudoku::test
