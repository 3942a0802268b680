#include "logic/finders.hpp"

namespace sudoku {
namespace {

/// The `n`th of the three units that cross `unit`. A box is crossed by lines of `line_kind`.
Unit crossing(Unit unit, UnitKind line_kind, int n) {
  if (unit.kind != UnitKind::box) return Unit::of(UnitKind::box, unit.cell(3 * n));
  return Unit::of(line_kind, unit.cell(4 * n));
}

Step locked_step(Technique technique, const Grid& grid, Digit digit, Unit base, Unit cover) {
  Step step = step_of(technique);
  step.base.push_back(base);
  step.cover.push_back(cover);
  step.cells = listed(grid.places(digit, base));
  step.digits = DigitSet::of(digit);
  return step;
}

/// Offers the hidden singles that are left in the other units that cross `cover`.
void offer_direct(Technique technique, const Grid& grid, Digit digit, Unit base, Unit cover,
                  Findings& findings) {
  for (int n = 0; n < 3; ++n) {
    const Unit unit = crossing(cover, base.kind, n);
    const CellSet lost = grid.places(digit, unit) & cells_of(cover);
    const CellSet left = grid.places(digit, unit) - lost;
    if (lost.empty() || left.size() != 1) continue;
    Step step = locked_step(technique, grid, digit, base, cover);
    add_candidates(step.ruled_out, grid, lost, step.digits);
    step.single_unit = unit;
    step.placements.push_back({left.first(), digit});
    findings.offer(step);
  }
}

}  // namespace

void find_locked_candidates(const Grid& grid, Technique technique, Findings& findings) {
  const bool direct = technique < Technique::pointing;
  const bool from_box = technique == Technique::pointing || technique == Technique::direct_pointing;
  const int rating = base_rating(technique);
  for (int index = from_box ? 0 : 9; index < (from_box ? 9 : 27); ++index) {
    const Unit base = all_units[index];
    for (const Digit digit : all_digits) {
      const CellSet places = grid.places(digit, base);
      if (places.empty()) continue;
      const Cell first = places.first();
      if (places == CellSet::of(first)) continue;
      Unit cover = Unit::of(from_box ? UnitKind::row : UnitKind::box, first);
      if (from_box && !(places - cells_of(cover)).empty()) cover = Unit::of(UnitKind::column, first);
      const CellSet lost = grid.places(digit, cover) - places;
      if (!(places - cells_of(cover)).empty() || lost.empty()) continue;
      if (!findings.wants(rating)) return;
      if (direct) {
        offer_direct(technique, grid, digit, base, cover, findings);
      } else {
        Step step = locked_step(technique, grid, digit, base, cover);
        add_candidates(step.removals, grid, lost, step.digits);
        findings.offer(step);
      }
    }
  }
}

}  // namespace sudoku
