#pragma once

#include <vector>

#include "logic/grid.hpp"
#include "logic/step.hpp"

namespace sudoku {

/// Collects the steps that techniques find, and tells them which are still worth looking for.
class Findings {
 public:
  /// Which steps to keep: the first of the lowest rating, all of the lowest rating, or all.
  enum class Keep : std::uint8_t { first, easiest, all };

  Findings(Keep keep, int ceiling) : keep_(keep), ceiling_(ceiling) {}

  /// Whether a step of this rating would be kept.
  bool wants(int rating) const { return rating <= ceiling_; }
  /// Whether only one step will be kept.
  bool wants_one() const { return keep_ == Keep::first; }
  /// Takes a step, unless it is unwanted, does nothing, or does just what an earlier one of its technique does.
  void offer(Step& step);

  std::vector<Step> steps;

 private:
  Keep keep_;
  int ceiling_;
};

/// A step of `technique` at its base rating, with nothing in it yet.
Step step_of(Technique technique);

/// Appends those of `digits` that are candidates in `cells`.
void add_candidates(std::vector<Candidate>& list, const Grid& grid, CellSet cells, DigitSet digits);

/// The cells of a set, in order.
std::vector<Cell> listed(CellSet cells);

/// The cells that see all of `cells`.
CellSet common_peers(CellSet cells);

}  // namespace sudoku
