#include "logic/finders/deadly_pattern.hpp"

#include "logic/finders/tuples.hpp"

namespace sudoku {
namespace {

/// Works out what follows from one of a pattern's extras being true.
struct Consequences {
  const Grid& grid;
  Technique technique;
  int rating;
  const DeadlyPattern& pattern;
  Findings& findings;
  const DeadlyPattern::Loop* loop = std::get_if<DeadlyPattern::Loop>(&pattern.shape);
  /// What the standard scale adds to a BUG of any type but the first.
  int surcharge = loop == nullptr ? 1 : 0;
  CellSet extra_cells = cells_in(pattern.extras);
  DigitSet extra_digits = digits_in(pattern.extras);

  /// Offers a step that removes `lost` from `targets`, and spares the extras.
  void offer(const DeadlyPattern::Consequence& consequence, int added, CellSet targets, DigitSet lost) const {
    std::vector<Candidate> removals = grid.candidates(targets, lost);
    for (const Candidate extra : pattern.extras) std::erase(removals, extra);
    if (removals.empty()) return;
    DeadlyPattern evidence{pattern.shape, pattern.extras, consequence};
    const int type = evidence.type();
    Step step = removing(technique, std::move(removals), std::move(evidence));
    step.rating = rating + added;
    findings.offer(std::move(step), type);
  }

  void find_naked_subsets(Unit unit) const {
    const CellSet others = grid.empty_cells(unit) - extra_cells;
    const Options digits = digits_by_place(grid, unit, others);
    for (int size = extra_digits.size(); size <= 4 + surcharge; ++size) {
      for (const Tuple tuple : Tuples(digits, size, extra_digits.bits())) {
        const Subset subset{Subset::Kind::naked, unit, cells_at(grid.rules(), unit, tuple.items),
                            DigitSet::from_bits(tuple.options)};
        offer(subset, surcharge + size - 1, others - subset.cells, subset.digits);
      }
    }
  }

  void find_hidden_subsets(Unit unit) const {
    const auto offer_subset = [&](unsigned places, DigitSet held, int size) {
      const Subset subset{Subset::Kind::hidden, unit, cells_at(grid.rules(), unit, places), held};
      offer(subset, size - 1, subset.cells, DigitSet::all() - held);
    };
    // The loop's two digits count as one item, for at most one of them goes to its two cells.
    Options places = places_by_digit(grid, unit, grid.empty_cells(unit) - extra_cells);
    unsigned seed = 0;
    for (const Digit digit : loop->digits) seed |= places[digit - 1];
    for (const Digit digit : loop->digits | extra_digits) places[digit - 1] = 0;
    if (bit_counts[seed] == 1) offer_subset(seed, loop->digits, 1);
    for (int size = 2; size <= 3 && seed != 0; ++size) {
      for (const Tuple tuple : Tuples(places, size, seed)) {
        offer_subset(tuple.options, loop->digits | DigitSet::from_bits(tuple.items), size);
      }
    }
  }

  void find_locked_digit(Unit unit) const {
    for (const Digit digit : grid.rules().digits() - extra_digits) {
      if (grid.places(digit, unit) != extra_cells) continue;
      offer(DeadlyPattern::LockedDigit{unit, digit}, surcharge, extra_cells,
            DigitSet::all() - DigitSet::of(digit));
    }
  }

  void find_all() const {
    const Rules& rules = grid.rules();
    const int count = extra_cells.size();
    if (count == 0) return;
    if (count == 1) return offer(DeadlyPattern::OneCell{}, 0, extra_cells, DigitSet::all());
    const bool one_digit = extra_digits.size() == 1;
    if (one_digit) offer(DeadlyPattern::OneDigit{}, surcharge, rules.common_peers(extra_cells), extra_digits);
    for (const Unit unit : rules.units_of(extra_cells.first())) {
      if (!rules.cells_of(unit).contains_all(extra_cells)) continue;
      if (count == 2) find_locked_digit(unit);
      if (one_digit) continue;
      find_naked_subsets(unit);
      if (loop != nullptr) find_hidden_subsets(unit);
    }
  }
};

}  // namespace

void offer_consequences(const Grid& grid, Technique technique, int rating, const DeadlyPattern& pattern,
                        Findings& findings) {
  Consequences{grid, technique, rating, pattern, findings}.find_all();
}

}  // namespace sudoku
