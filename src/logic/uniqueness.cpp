#include <algorithm>

#include "logic/finders.hpp"
#include "logic/tuples.hpp"

namespace sudoku {
namespace {

/// Cells that would allow a second solution, or none, but for their extra candidates.
struct DeadlyPattern {
  const Grid& grid;
  Findings& findings;
  Technique technique;
  int rating;
  std::vector<Cell> cells;
  DigitSet digits;
  std::vector<Candidate> extras;
  CellSet extra_cells;
  DigitSet extra_digits;

  void add_extra(Candidate extra) {
    extras.push_back(extra);
    extra_cells.insert(extra.cell);
    extra_digits.insert(extra.digit);
  }

  /// Offers a step, with the pattern filled in, that removes `lost` from `targets` and spares the extras.
  void offer(Step& step, CellSet targets, DigitSet lost) const {
    add_candidates(step.removals, grid, targets, lost);
    for (const Candidate extra : extras) std::erase(step.removals, extra);
    if (step.removals.empty()) return;
    step.cells = cells;
    step.digits = digits;
    step.extras = extras;
    findings.offer(step, step.type);
  }

  Step step_of_type(int type, int surcharge) const {
    return {.technique = technique, .rating = rating + surcharge, .type = type};
  }

  void offer_subset(Unit unit, CellSet subset, DigitSet held, bool hidden, int surcharge) const {
    Step step = step_of_type(3, surcharge);
    step.base.push_back(unit);
    step.subset_cells = subset;
    step.subset_digits = held;
    step.hidden_subset = hidden;
    offer(step, hidden ? subset : cells_of(unit) - subset - extra_cells,
          hidden ? DigitSet::all() - held : held);
  }

  void find_naked_subsets(Unit unit, int surcharge) const {
    const Options others = digits_by_place(grid, unit, cells_of(unit) - extra_cells);
    for (int size = extra_digits.size(); size <= 4 + surcharge; ++size) {
      for (const Tuple tuple : Tuples(others, size, extra_digits.bits())) {
        offer_subset(unit, cells_at(unit, tuple.items), DigitSet::from_bits(tuple.options), false,
                     surcharge + size - 1);
      }
    }
  }

  void find_hidden_subsets(Unit unit) const {
    // The pattern's two digits count as one item, for at most one of them goes to its two cells.
    Options places = places_by_digit(grid, unit, cells_of(unit) - extra_cells);
    unsigned seed = 0;
    for (const Digit digit : digits) seed |= places[digit - 1];
    for (const Digit digit : digits | extra_digits) places[digit - 1] = 0;
    if (bit_counts[seed] == 1) offer_subset(unit, cells_at(unit, seed), digits, true, 0);
    for (int size = 2; size <= 3 && seed != 0; ++size) {
      for (const Tuple tuple : Tuples(places, size, seed)) {
        offer_subset(unit, cells_at(unit, tuple.options), digits | DigitSet::from_bits(tuple.items), true,
                     size - 1);
      }
    }
  }

  /// Type 4: a digit of the pattern must go to one of the two cells with extras.
  void find_locked_digit(Unit unit, int surcharge) const {
    for (const Digit digit : all_digits) {
      if (grid.places(digit, unit) != extra_cells) continue;
      if (std::ranges::any_of(extras, [&](Candidate extra) { return extra.digit == digit; })) continue;
      Step step = step_of_type(4, surcharge);
      step.base.push_back(unit);
      step.subset_digits = DigitSet::of(digit);
      offer(step, extra_cells, DigitSet::all() - step.subset_digits);
    }
  }

  void find_steps() const {
    const bool is_bug = technique == Technique::bug;
    const int surcharge = is_bug ? 1 : 0;
    const int count = extra_cells.size();
    if (count == 0) return;
    if (count == 1) {
      Step step = step_of_type(1, 0);
      offer(step, extra_cells, DigitSet::all());
      return;
    }
    if (extra_digits.size() == 1) {
      Step step = step_of_type(2, surcharge);
      offer(step, common_peers(extra_cells), extra_digits);
    }
    for (const Unit unit : units_of(extra_cells.first())) {
      if (!(extra_cells - cells_of(unit)).empty()) continue;
      if (count == 2) find_locked_digit(unit, surcharge);
      if (extra_digits.size() == 1) continue;
      find_naked_subsets(unit, surcharge);
      if (!is_bug) find_hidden_subsets(unit);
    }
  }
};

/// Walks the loops of cells that could all swap two digits.
struct LoopSearch {
  const Grid& grid;
  Findings& findings;
  DigitSet digits;
  CellSet usable;
  std::array<Cell, 18> loop;

  void report(int length) const {
    const Technique technique = length == 4 ? Technique::unique_rectangle : Technique::unique_loop;
    const int rating = length >= 10 ? 50 : 43 + length / 2;
    if (!findings.wants(rating)) return;
    DeadlyPattern pattern{grid, findings, technique, rating, {}, digits};
    for (int index = 0; index < length; ++index) {
      pattern.cells.push_back(loop[index]);
      for (const Digit digit : grid.candidates(loop[index]) - digits) pattern.add_extra({loop[index], digit});
    }
    pattern.find_steps();
  }

  /// The loop's cells take the two digits in turn. `same` and `other` are the units that hold each so far.
  void visit(Cell cell, int length, unsigned same, unsigned other, int extra_cells, DigitSet extra_digits) {
    const unsigned units = 1U << cell.box() | 1U << (9 + cell.row()) | 1U << (18 + cell.column());
    if ((same & units) != 0) return;
    const DigitSet extra = grid.candidates(cell) - digits;
    extra_cells += extra.empty() ? 0 : 1;
    extra_digits = extra_digits | extra;
    if (extra_cells > 2 && bit_counts[extra_digits.bits()] > 1) return;
    same |= units;
    loop[length++] = cell;
    if (same == other) {
      if (cell > loop[1] && cell.sees(loop[0])) report(length);
      return;
    }
    usable.erase(cell);
    for (const Cell next : usable& peers[cell]) visit(next, length, other, same, extra_cells, extra_digits);
    usable.insert(cell);
  }
};

}  // namespace

void find_unique_loops(const Grid& grid, Technique /*technique*/, Findings& findings) {
  CellSet earlier;
  for (const Cell start : grid.cells_with(2)) {
    LoopSearch search{grid, findings, grid.candidates(start), CellSet::all() - earlier};
    for (const Digit digit : search.digits) search.usable = search.usable & grid.places(digit);
    if (search.usable.size() >= 4) search.visit(start, 0, 0, 0, 0, {});
    earlier.insert(start);
  }
}

void find_bug(const Grid& grid, Technique technique, Findings& findings) {
  // An extra shows where a digit has over two places in a unit, and just one of them has over two candidates.
  const CellSet crowded = grid.empty_cells() - grid.cells_with(2);
  Grid grave = grid;
  DeadlyPattern pattern{grid, findings, technique, base_rating(technique)};
  for (const Unit unit : all_units) {
    for (const Digit digit : all_digits) {
      const CellSet places = grid.places(digit, unit);
      if (places.size() <= 2) continue;
      const CellSet suspects = places & crowded;
      if (suspects.empty()) return;
      if (suspects.size() == 1) grave.remove({suspects.first(), digit});
    }
  }
  if (grave.cells_with(2) != grid.empty_cells()) return;
  for (const Unit unit : all_units) {
    for (const Digit digit : all_digits) {
      if (grave.places(digit, unit).size() != (grid.places(digit, unit).empty() ? 0 : 2)) return;
    }
  }
  for (const Cell cell : crowded) {
    for (const Digit digit : grid.candidates(cell) - grave.candidates(cell)) pattern.add_extra({cell, digit});
  }
  pattern.cells = listed(crowded);
  pattern.find_steps();
}

}  // namespace sudoku
