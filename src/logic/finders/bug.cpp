#include "logic/finders.hpp"
#include "logic/finders/deadly_pattern.hpp"

namespace sudoku {

void find_bug(const Grid& grid, Findings& findings) {
  const Rules& rules = grid.rules();
  // An extra shows where a digit has over two places in a unit, and just one of them has over two candidates.
  const CellSet crowded = grid.empty_cells() - grid.cells_with(2);
  Grid grave = grid;
  for (const Unit unit : rules.units()) {
    for (const Digit digit : rules.digits()) {
      const CellSet places = grid.places(digit, unit);
      if (places.size() <= 2) continue;
      const CellSet suspects = places & crowded;
      if (suspects.empty()) return;
      if (suspects.size() == 1) grave.remove({suspects.first(), digit});
    }
  }
  if (grave.cells_with(2) != grid.empty_cells()) return;
  for (const Unit unit : rules.units()) {
    for (const Digit digit : rules.digits()) {
      if (grave.places(digit, unit).size() != (grid.places(digit, unit).empty() ? 0 : 2)) return;
    }
  }
  DeadlyPattern pattern{DeadlyPattern::Grave{crowded}};
  for (const Cell cell : crowded) {
    for (const Digit digit : grid.candidates(cell) - grave.candidates(cell))
      pattern.extras.push_back({cell, digit});
  }
  offer_consequences(grid, Technique::bug, base_rating(Technique::bug), pattern, findings);
}

}  // namespace sudoku
