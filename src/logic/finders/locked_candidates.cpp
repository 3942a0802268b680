#include "logic/finders.hpp"

namespace sudoku {
namespace {

using enum Technique;

/// Where the digit is confined: in a box to one line, or in a line to one box. A diagonal counts as a line.
enum class Confined : std::uint8_t { in_box, in_line };

/// Calls `found` with each fish of one base and one cover that rules something out, for as long as a step of
/// `technique` is wanted.
void find_confined(const Grid& grid, Technique technique, Confined confined, const Findings& findings,
                   auto found) {
  const Rules& rules = grid.rules();
  const bool from_box = confined == Confined::in_box;
  for (const Unit base : rules.units()) {
    if ((base.kind == UnitKind::box) != from_box) continue;
    const CellSet base_cells = rules.cells_of(base);
    for (const Digit digit : rules.digits()) {
      const CellSet places = grid.places(digit) & base_cells;
      if (places.empty() || places == CellSet::of(places.first())) continue;
      const std::span<const Unit> box_then_lines = rules.units_of(places.first());
      for (const Unit cover : from_box ? box_then_lines.subspan(1) : box_then_lines.first(1)) {
        if (!rules.cells_of(cover).contains_all(places) || grid.places(digit, cover) == places) continue;
        if (!findings.wants(base_rating(technique))) return;
        found(digit, base, cover);
      }
    }
  }
}

Fish fish_of_one(const Grid& grid, Digit digit, Unit base, Unit cover) {
  return {digit, {base}, {cover}, grid.places(digit, base)};
}

void find_locked(const Grid& grid, Technique technique, Confined confined, Findings& findings) {
  find_confined(grid, technique, confined, findings, [&](Digit digit, Unit base, Unit cover) {
    const CellSet lost = grid.places(digit, cover) - grid.places(digit, base);
    findings.offer(removing(technique, grid.candidates(lost, DigitSet::of(digit)),
                            fish_of_one(grid, digit, base, cover)));
  });
}

/// Offers the hidden singles that are left in the other units of the base's kind.
void find_direct_locked(const Grid& grid, Technique technique, Confined confined, Findings& findings) {
  find_confined(grid, technique, confined, findings, [&](Digit digit, Unit base, Unit cover) {
    const CellSet lost = grid.places(digit, cover) - grid.places(digit, base);
    for (const Unit unit : grid.rules().units()) {
      if (unit.kind != base.kind) continue;
      const CellSet places = grid.places(digit, unit);
      if ((places & lost).empty() || (places - lost).size() != 1) continue;
      Direct<Fish> direct{fish_of_one(grid, digit, base, cover),
                          grid.candidates(places & lost, DigitSet::of(digit)), unit};
      findings.offer(placing(technique, {(places - lost).first(), digit}, std::move(direct)));
    }
  });
}

}  // namespace

void find_pointing(const Grid& grid, Findings& findings) {
  find_locked(grid, pointing, Confined::in_box, findings);
}

void find_claiming(const Grid& grid, Findings& findings) {
  find_locked(grid, claiming, Confined::in_line, findings);
}

void find_direct_pointing(const Grid& grid, Findings& findings) {
  find_direct_locked(grid, direct_pointing, Confined::in_box, findings);
}

void find_direct_claiming(const Grid& grid, Findings& findings) {
  find_direct_locked(grid, direct_claiming, Confined::in_line, findings);
}

}  // namespace sudoku
