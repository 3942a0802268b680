#include "logic/singles.hpp"

#include <algorithm>

namespace sudoku {
namespace {

constexpr int box_rating = 12;
constexpr int line_rating = 15;
constexpr int naked_rating = 23;

/// The candidates that have one place in a unit.
DigitSet lone_digits(const Grid& grid, Unit unit) {
  DigitSet once;
  DigitSet twice;
  for (const Cell cell : grid.empty_cells() & cells_of(unit)) {
    twice = twice | (once & grid.candidates(cell));
    once = once | grid.candidates(cell);
  }
  return once - twice;
}

int rating_in(const Grid& grid, Unit unit) {
  if ((grid.empty_cells() & cells_of(unit)).size() == 1) return 10;
  return unit.kind == UnitKind::box ? box_rating : line_rating;
}

void offer_single(Technique technique, int rating, Candidate single, const Unit* unit, Findings& findings) {
  if (!findings.wants(rating)) return;
  Step step = step_of(technique);
  step.rating = rating;
  step.placements.push_back(single);
  step.cells = listed(CellSet::of(single.cell));
  step.digits = DigitSet::of(single.digit);
  if (unit != nullptr) step.base.push_back(*unit);
  findings.offer(step);
}

}  // namespace

void find_singles(const Grid& grid, Technique technique, Findings& findings) {
  if (technique == Technique::naked_single) {
    for (const Cell cell : grid.cells_with(1)) {
      offer_single(technique, naked_rating, {cell, grid.candidates(cell).first()}, nullptr, findings);
    }
    return;
  }
  for (const Unit& unit : all_units) {
    const int rating = rating_in(grid, unit);
    if ((rating < box_rating) != (technique == Technique::full_house) || !findings.wants(rating)) continue;
    for (const Digit digit : lone_digits(grid, unit)) {
      offer_single(technique, rating, {grid.places(digit, unit).first(), digit}, &unit, findings);
    }
  }
}

void fill_singles(Grid& grid, int ceiling) {
  for (CellSet before; before != grid.empty_cells();) {
    before = grid.empty_cells();
    if (ceiling >= naked_rating) {
      for (const Cell cell : grid.cells_with(1)) {
        if (!grid.candidates(cell).empty()) grid.place({cell, grid.candidates(cell).first()});
      }
      if (before != grid.empty_cells()) continue;
    }
    for (const Unit unit : all_units) {
      if (ceiling < line_rating && rating_in(grid, unit) > ceiling) continue;
      for (const Digit digit : lone_digits(grid, unit)) {
        const CellSet places = grid.places(digit, unit);
        if (!places.empty()) grid.place({places.first(), digit});
      }
    }
  }
}

bool is_gentle(const Board& givens) {
  Grid grid(givens);
  const int clues = 81 - grid.empty_cells().size();
  if (clues < 40 || clues > 50) return false;
  while (!grid.solved()) {
    // The same choice as the ladder's: the first single of the lowest rating.
    CellSet choices;
    Candidate next;
    int lowest = line_rating;
    for (const Unit unit : all_units) {
      const int rating = rating_in(grid, unit);
      if (rating > box_rating) continue;
      for (const Digit digit : lone_digits(grid, unit)) {
        const Cell cell = grid.places(digit, unit).first();
        choices.insert(cell);
        if (rating < lowest) next = {cell, digit};
        lowest = std::min(lowest, rating);
      }
    }
    if (choices.size() < (grid.empty_cells().size() > 9 ? 3 : 1)) return false;
    grid.place(next);
  }
  return true;
}

}  // namespace sudoku
