#include "logic/finders.hpp"
#include "logic/tuples.hpp"

namespace sudoku {
namespace {

using enum Technique;

int size_of(Technique technique) {
  if (technique == naked_pair || technique == hidden_pair || technique == direct_hidden_pair) return 2;
  return technique == naked_quad || technique == hidden_quad ? 4 : 3;
}

Step subset_step(Technique technique, Unit unit, CellSet cells, DigitSet digits) {
  Step step = step_of(technique);
  step.base.push_back(unit);
  step.cells = listed(cells);
  step.digits = digits;
  return step;
}

}  // namespace

void find_naked_subsets(const Grid& grid, Technique technique, Findings& findings) {
  const int size = size_of(technique);
  for (const Unit unit : all_units) {
    const Options digits = digits_by_place(grid, unit);
    for (const Tuple tuple : Tuples(digits, size)) {
      if (!disturbs(digits, tuple)) continue;
      if (!findings.wants(base_rating(technique))) return;
      const CellSet cells = cells_at(unit, tuple.items);
      Step step = subset_step(technique, unit, cells, DigitSet::from_bits(tuple.options));
      add_candidates(step.removals, grid, cells_of(unit) - cells, step.digits);
      findings.offer(step);
    }
  }
}

void find_hidden_subsets(const Grid& grid, Technique technique, Findings& findings) {
  const int size = size_of(technique);
  for (const Unit unit : all_units) {
    const Options places = places_by_digit(grid, unit);
    for (const Tuple tuple : Tuples(places, size)) {
      if (!disturbs(places, tuple)) continue;
      if (!findings.wants(base_rating(technique))) return;
      const CellSet cells = cells_at(unit, tuple.options);
      const DigitSet digits = DigitSet::from_bits(tuple.items);
      if (technique >= hidden_pair) {
        Step step = subset_step(technique, unit, cells, digits);
        add_candidates(step.removals, grid, cells, DigitSet::all() - digits);
        findings.offer(step);
        continue;
      }
      for (const Digit digit : DigitSet::all() - digits) {
        const unsigned left = places[digit - 1] & ~tuple.options;
        if (left == places[digit - 1] || bit_counts[left] != 1) continue;
        Step step = subset_step(technique, unit, cells, digits);
        add_candidates(step.ruled_out, grid, cells, DigitSet::of(digit));
        step.single_unit = unit;
        step.placements.push_back({cells_at(unit, left).first(), digit});
        findings.offer(step);
      }
    }
  }
}

}  // namespace sudoku
