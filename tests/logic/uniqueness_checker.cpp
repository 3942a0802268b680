#include "logic/proof_checker.hpp"

namespace sudoku::test {
namespace {

void check_shape(const Grid& grid, const DeadlyPattern& pattern) {
  need(grid.rules().cages().empty(), "a swap breaks no sum");
  Grid bare = grid;
  for (const Candidate extra : pattern.extras) bare.remove(extra);
  const auto* loop = std::get_if<DeadlyPattern::Loop>(&pattern.shape);
  const CellSet cells = loop != nullptr ? cells_in(loop->cells) : grid.empty_cells();
  for (const Cell cell : cells) {
    need(bare.candidates(cell).size() == 2, "two candidates without the extras");
    for (const Digit digit : bare.candidates(cell)) {
      for (const Unit unit : grid.rules().units_of(cell))
        need((bare.places(digit, unit) & cells).size() == 2, "two places");
    }
  }
  if (loop == nullptr) return;
  for (Cell before = loop->cells.back(); const Cell cell : loop->cells) {
    need(grid.rules().sees(cell, before) && bare.candidates(cell) == loop->digits, "a loop of two digits");
    before = cell;
  }
}

struct ConsequenceChecker {
  const Grid& grid;
  const std::vector<Candidate>& removals;
  /// Those of the extras.
  CellSet cells;
  DigitSet digits;

  void operator()(DeadlyPattern::OneCell /*consequence*/) const {
    need(cells.size() == 1, "one cell has extras");
    check_lost(removals, cells, DigitSet::all());
  }

  void operator()(DeadlyPattern::OneDigit /*consequence*/) const {
    need(digits.size() == 1, "one extra digit");
    for (const Cell cell : cells) check_lost(removals, grid.rules().peers(cell), digits);
  }

  void operator()(const Subset& subset) const {
    need(within(cells | subset.cells, grid.empty_cells(subset.unit)), "one unit");
    need(subset.digits.size() == subset.cells.size() + 1, "a subset");
    if (subset.kind == Subset::Kind::hidden) {
      need(cells.size() == 2 && (digits & subset.digits).empty(), "the extras lie outside the subset");
      for (const Digit digit : subset.digits) {
        need(within(grid.places(digit, subset.unit), cells | subset.cells), "hidden digits");
      }
      return check_lost(removals, subset.cells, DigitSet::all() - subset.digits);
    }
    DigitSet held = digits;
    for (const Cell cell : subset.cells) held = held | grid.candidates(cell);
    need(held == subset.digits, "naked cells");
    check_lost(removals, grid.empty_cells(subset.unit) - cells - subset.cells, held);
  }

  void operator()(DeadlyPattern::LockedDigit locked) const {
    need(cells.size() == 2 && grid.places(locked.digit, locked.unit) == cells, "a locked digit");
    check_lost(removals, cells, DigitSet::all() - DigitSet::of(locked.digit));
  }
};

}  // namespace

void check_evidence(const Grid& grid, const Step& step, const DeadlyPattern& pattern) {
  check_shape(grid, pattern);
  for (const Candidate extra : pattern.extras)
    need(grid.has(extra) && !among(step.removals, extra), "extras stay");
  std::visit(ConsequenceChecker{grid, step.removals, cells_in(pattern.extras), digits_in(pattern.extras)},
             pattern.consequence);
}

}  // namespace sudoku::test
