#include "coach/premises.hpp"

#include "coach/families/families.hpp"

namespace sudoku::coach {

Premises::Premises(const Step& step) {
  const CellSet base = cells_of(step.base);
  switch (family_of(step.technique)) {
    case Family::single:
      step.base.empty() ? add(set_of(step.cells)) : add(base, step.digits);
      break;
    case Family::locked:
    case Family::fish:
    case Family::hidden_subset:
      add(base, step.digits);
      if (!step.placements.empty()) add(cells_of(step.single_unit), digits_in(step.placements));
      break;
    case Family::uniqueness:
      add(step.technique == Technique::bug ? CellSet::all() : set_of(step.cells) | step.subset_cells);
      if (step.type == 4 || step.hidden_subset) add(base, step.subset_digits);
      break;
    case Family::naked_subset:
    case Family::wing:
    case Family::aligned:
      add(set_of(step.cells));
      for (const Exclusion& exclusion : step.exclusions) {
        if (!exclusion.repeats) add(CellSet::of(exclusion.emptied));
      }
      break;
    case Family::chain:
    case Family::forcing:
      if (step.proof == Proof::cell) add(set_of(step.cells));
      if (step.proof == Proof::unit) add(base, step.digits);
      for (const Branch& branch : step.branches) {
        for (const Node& node : branch) add(node);
      }
      break;
  }
}

void Premises::add(CellSet cells, DigitSet digits) {
  cells_ = cells_ | cells;
  for (const Cell cell : cells) digits_[cell] = digits_[cell] | digits;
}

void Premises::add(const Node& node) {
  const DigitSet digit = DigitSet::of(node.candidate.digit);
  switch (node.cause) {
    case Cause::assumption:
      break;
    case Cause::cell:
      if (node.on) add(CellSet::of(node.candidate.cell));
      break;
    case Cause::unit:
      if (node.on) add(cells_of(node.unit), digit);
      break;
    case Cause::locked:
      add(cells_of(node.unit), digit);
      break;
    case Cause::naked_pair:
      add(node.pattern);
      break;
    case Cause::hidden_pair:
      add(cells_of(node.unit), node.digits);
      break;
    case Cause::x_wing:
      for (const Cell corner : node.pattern) add(cells_of(Unit::of(node.unit.kind, corner)), digit);
      break;
  }
}

}  // namespace sudoku::coach
