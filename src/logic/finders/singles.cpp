#include "logic/finders/singles.hpp"

#include "logic/finders.hpp"

namespace sudoku {
namespace {

using enum Technique;

void find_lone_digits(const Grid& grid, Technique technique, Findings& findings) {
  for (const Unit unit : grid.rules().units()) {
    const int rating = rating_in(grid, unit);
    if ((rating == base_rating(full_house)) != (technique == full_house) || !findings.wants(rating)) continue;
    for (const Digit digit : lone_digits(grid, unit)) {
      if (!findings.wants(rating)) break;
      Step step = placing(technique, {grid.places(digit, unit).first(), digit}, HiddenSingle{unit});
      step.rating = rating;
      findings.offer(std::move(step));
    }
  }
}

}  // namespace

DigitSet lone_digits(const Grid& grid, Unit unit) {
  DigitSet once;
  DigitSet twice;
  for (const Cell cell : grid.empty_cells(unit)) {
    twice = twice | (once & grid.candidates(cell));
    once = once | grid.candidates(cell);
  }
  return once - twice;
}

int rating_in(const Grid& grid, Unit unit) {
  if (grid.empty_cells(unit).size() == 1) return base_rating(full_house);
  return unit.kind == UnitKind::box ? base_rating(hidden_single) : line_single_rating;
}

void find_full_house(const Grid& grid, Findings& findings) { find_lone_digits(grid, full_house, findings); }

void find_hidden_single(const Grid& grid, Findings& findings) {
  find_lone_digits(grid, hidden_single, findings);
}

void find_naked_single(const Grid& grid, Findings& findings) {
  for (const Cell cell : grid.cells_with(1)) {
    if (!findings.wants(base_rating(naked_single))) return;
    findings.offer(placing(naked_single, {cell, grid.candidates(cell).first()}, NakedSingle{}));
  }
}

void fill_singles(Grid& grid, int ceiling) {
  for (CellSet before; before != grid.empty_cells();) {
    before = grid.empty_cells();
    if (ceiling >= base_rating(naked_single)) {
      for (const Cell cell : grid.cells_with(1)) {
        if (!grid.candidates(cell).empty()) grid.place({cell, grid.candidates(cell).first()});
      }
      if (before != grid.empty_cells()) continue;
    }
    for (const Unit unit : grid.rules().units()) {
      if (ceiling < line_single_rating && rating_in(grid, unit) > ceiling) continue;
      for (const Digit digit : lone_digits(grid, unit)) {
        const CellSet places = grid.places(digit, unit);
        if (!places.empty()) grid.place({places.first(), digit});
      }
    }
  }
}

}  // namespace sudoku
