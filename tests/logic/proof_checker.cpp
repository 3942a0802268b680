#include "logic/proof_checker.hpp"

namespace sudoku::test {
namespace {

using enum Technique;

CellSet cells_in(const std::vector<Unit>& units) {
  CellSet cells;
  for (const Unit unit : units) cells = cells | cells_of(unit);
  return cells;
}

void check_lost(const std::vector<Candidate>& lost, CellSet cells, DigitSet digits) {
  for (const auto [cell, digit] : lost)
    need(cells.contains(cell) && digits.contains(digit), "the pattern rules it out");
}

void check_fish(const Grid& grid, const Step& step, const std::vector<Candidate>& lost) {
  need(step.digits.size() == 1 && step.base.size() == step.cover.size(), "as many covers as bases");
  need((grid.places(step.digits.first()) & cells_in(step.base)) == set_of(step.cells), "the base's places");
  need(within(set_of(step.cells), cells_in(step.cover)), "the cover holds the places");
  check_lost(lost, cells_in(step.cover) - cells_in(step.base), step.digits);
}

void check_subset(const Grid& grid, const Step& step, const std::vector<Candidate>& lost, bool hidden) {
  const CellSet cells = set_of(step.cells);
  const Unit unit = step.base.at(0);
  need(cells.size() == step.digits.size() && within(cells, cells_of(unit)), "as many cells as digits");
  if (hidden) {
    for (const Digit digit : step.digits) {
      need(!grid.places(digit, unit).empty() && within(grid.places(digit, unit), cells), "hidden digits");
    }
    check_lost(lost, cells, DigitSet::all() - step.digits);
  } else {
    for (const Cell cell : cells) need(within(grid.candidates(cell), step.digits), "naked cells");
    check_lost(lost, cells_of(unit) - cells, step.digits);
  }
}

void check_single(Grid grid, const Step& step, Unit unit) {
  for (const Candidate candidate : step.ruled_out) grid.remove(candidate);
  const auto [cell, digit] = step.placements.at(0);
  need(grid.places(digit, unit) == CellSet::of(cell), "a hidden single");
}

void check_wing(const Grid& grid, const Step& step) {
  const Cell pivot = step.cells.at(0);
  CellSet holders;
  DigitSet covered = step.digits;
  for (const Cell pincer : {step.cells.at(1), step.cells.at(2)}) {
    need(pincer.sees(pivot) && (grid.candidates(pincer) - step.digits).size() == 1, "a pincer");
    covered = covered | grid.candidates(pincer);
    holders.insert(pincer);
  }
  need(step.digits.size() == 1 && within(grid.candidates(pivot), covered), "the pincers cover the pivot");
  if (within(step.digits, grid.candidates(pivot))) holders.insert(pivot);
  for (const Cell holder : holders) check_lost(step.removals, peers[holder], step.digits);
}

void check_deadly_pattern(const Grid& grid, const Step& step) {
  Grid bare = grid;
  for (const Candidate extra : step.extras) bare.remove(extra);
  const CellSet cells = step.technique == bug ? grid.empty_cells() : set_of(step.cells);
  for (const Cell cell : cells) {
    need(bare.candidates(cell).size() == 2, "two candidates without the extras");
    for (const Digit digit : bare.candidates(cell)) {
      for (const Unit unit : units_of(cell))
        need((bare.places(digit, unit) & cells).size() == 2, "two places");
    }
  }
  if (step.technique == bug) return;
  for (Cell before = step.cells.back(); const Cell cell : step.cells) {
    need(cell.sees(before) && bare.candidates(cell) == step.digits, "a loop of two digits");
    before = cell;
  }
}

void check_uniqueness(const Grid& grid, const Step& step) {
  check_deadly_pattern(grid, step);
  CellSet cells;
  DigitSet digits;
  for (const Candidate extra : step.extras) {
    need(grid.has(extra) && !among(step.removals, extra), "extras stay");
    cells.insert(extra.cell);
    digits.insert(extra.digit);
  }
  if (step.type == 1) {
    need(cells.size() == 1, "one cell has extras");
    return check_lost(step.removals, cells, DigitSet::all());
  }
  if (step.type == 2) {
    need(digits.size() == 1, "one extra digit");
    for (const Cell cell : cells) check_lost(step.removals, peers[cell], digits);
    return;
  }
  const Unit unit = step.base.at(0);
  need(within(cells | step.subset_cells, cells_of(unit)), "one unit");
  if (step.type == 4) {
    need(cells.size() == 2 && grid.places(step.subset_digits.first(), unit) == cells, "a locked digit");
    return check_lost(step.removals, cells, DigitSet::all() - step.subset_digits);
  }
  need(step.type == 3 && step.subset_digits.size() == step.subset_cells.size() + 1, "a subset");
  if (step.hidden_subset) {
    need(cells.size() == 2 && (digits & step.subset_digits).empty(), "the extras lie outside the subset");
    for (const Digit digit : step.subset_digits) {
      need(within(grid.places(digit, unit), cells | step.subset_cells), "hidden digits");
    }
    return check_lost(step.removals, step.subset_cells, DigitSet::all() - step.subset_digits);
  }
  for (const Cell cell : step.subset_cells) digits = digits | grid.candidates(cell);
  need(digits == step.subset_digits, "naked cells");
  check_lost(step.removals, cells_of(unit) - cells - step.subset_cells, digits);
}

void check_exclusion(const Grid& grid, const Step& step, const Exclusion& way) {
  DigitSet used;
  bool repeats = false;
  for (std::size_t i = 0; i < step.cells.size(); ++i) {
    need(grid.has({step.cells[i], way.digits.at(i)}), "a way to fill the cells");
    need(way.repeats || way.emptied.sees(step.cells[i]), "the emptied cell sees them all");
    used.insert(way.digits[i]);
    for (std::size_t j = 0; j < i; ++j)
      repeats |= way.digits[i] == way.digits[j] && step.cells[i].sees(step.cells[j]);
  }
  const bool empties = grid.empty_cells().contains(way.emptied) && within(grid.candidates(way.emptied), used);
  need(way.repeats ? repeats : empties, "the way fails");
  need(std::ranges::count(step.exclusions, way.digits, &Exclusion::digits) == 1, "each way once");
}

void check_alignment(const Grid& grid, const Step& step) {
  for (const Exclusion& way : step.exclusions) check_exclusion(grid, step, way);
  for (const auto [cell, digit] : step.removals) {
    const auto index = std::ranges::find(step.cells, cell) - step.cells.begin();
    int ways = 1;
    for (const Cell other : step.cells) ways *= other == cell ? 1 : grid.candidates(other).size();
    for (const Exclusion& way : step.exclusions) ways -= way.digits.at(index) == digit ? 1 : 0;
    need(ways == 0, "every way is excluded");
  }
}

}  // namespace

void check_proof(const Grid& grid, const Step& step) {
  need(step.placements.size() == (step.removals.empty() ? 1 : 0), "it places one digit or removes some");
  need(step.rating >= base_rating(step.technique) && step.rating <= top_rating, "its rating");
  for (const auto* list : {&step.placements, &step.removals, &step.ruled_out}) {
    for (const Candidate candidate : *list) {
      need(grid.has(candidate) && std::ranges::count(*list, candidate) == 1, "candidates of the grid");
    }
  }
  switch (step.technique) {
    case full_house:
      need((grid.empty_cells() & cells_of(step.base.at(0))).size() == 1, "the last empty cell");
      [[fallthrough]];
    case hidden_single:
      return check_single(grid, step, step.base.at(0));
    case naked_single:
      return need(grid.candidates(step.placements.at(0).cell).size() == 1, "a naked single");
    case direct_pointing:
    case direct_claiming:
      check_fish(grid, step, step.ruled_out);
      return check_single(grid, step, step.single_unit);
    case direct_hidden_pair:
    case direct_hidden_triple:
      check_subset(grid, step, step.ruled_out, true);
      return check_single(grid, step, step.single_unit);
    case pointing:
    case claiming:
    case x_wing:
    case swordfish:
    case jellyfish:
      return check_fish(grid, step, step.removals);
    case naked_pair:
    case naked_triple:
    case naked_quad:
      return check_subset(grid, step, step.removals, false);
    case hidden_pair:
    case hidden_triple:
    case hidden_quad:
      return check_subset(grid, step, step.removals, true);
    case xy_wing:
    case xyz_wing:
      return check_wing(grid, step);
    case unique_rectangle:
    case unique_loop:
    case bug:
      return check_uniqueness(grid, step);
    case aligned_pair_exclusion:
    case aligned_triple_exclusion:
      return check_alignment(grid, step);
    default:
      return check_branches(grid, step);
  }
}

}  // namespace sudoku::test
