#include <algorithm>

#include "logic/finders.hpp"
#include "logic/finders/tuples.hpp"

namespace sudoku {
namespace {

/// Two or three cells, and the small cells that see them all and that their digits could empty.
struct AlignedCells {
  const Grid& grid;
  int size;
  std::array<Cell, 3> cells;
  CellSet witnesses;

  /// The candidates of each cell that some way of filling them all uses. It may stop once that is all of
  /// them.
  std::array<DigitSet, 3> possible_digits() const {
    const auto [a, b, c] = cells;
    const std::array held{grid.candidates(a), grid.candidates(b),
                          size == 3 ? grid.candidates(c) : DigitSet()};
    const auto seen = [&](Cell one, Cell other) {
      return grid.rules().sees(one, other) ? DigitSet::all() : DigitSet();
    };
    const std::array clash{seen(a, b), seen(a, c), seen(b, c)};
    std::array<DigitSet, 3> possible;
    for (const Digit first : held[0]) {
      const DigitSet one = DigitSet::of(first);
      for (const Digit second : held[1] - (one & clash[0])) {
        const DigitSet two = DigitSet::of(second);
        DigitSet third = held[2] - (one & clash[1]) - (two & clash[2]);
        bool empties = false;
        for (const Cell witness : witnesses) {
          const DigitSet left = grid.candidates(witness) - one - two;
          empties |= left.empty();
          if (bit_counts[left.bits()] == 1) third = third - left;
        }
        if (empties || (size == 3 && third.empty())) continue;
        possible = {possible[0] | one, possible[1] | two, possible[2] | third};
        if (possible == held) return possible;
      }
    }
    return possible;
  }

  /// Lists why each way to finish `way` fails, if it uses one of `removals`.
  void list_exclusions(Alignment& alignment, std::span<const Candidate> removals, Exclusion& way) const {
    const int filled = static_cast<int>(way.digits.size());
    if (filled < size) {
      for (const Digit digit : grid.candidates(cells[filled])) {
        way.digits.push_back(digit);
        list_exclusions(alignment, removals, way);
        way.digits.pop_back();
      }
      return;
    }
    bool matters = false;
    DigitSet used;
    bool repeats = false;
    for (int i = 0; i < size; ++i) {
      used.insert(way.digits[i]);
      for (const Candidate removal : removals) matters |= removal == Candidate{cells[i], way.digits[i]};
      for (int j = 0; j < i; ++j)
        repeats |= grid.rules().clash({cells[i], way.digits[i]}, {cells[j], way.digits[j]});
    }
    way.emptied.reset();
    for (const Cell witness : witnesses) {
      if (!repeats && (grid.candidates(witness) - used).empty()) way.emptied = witness;
    }
    if (matters) alignment.exclusions.push_back(way);
  }

  /// A candidate can only go if every digit of the other cells runs into trouble. Those that no witness holds
  /// can only clash with each other.
  bool promising() const {
    DigitSet watched;
    for (const Cell witness : witnesses) watched = watched | grid.candidates(witness);
    int free_cells = 0;
    for (int i = 0; i < size; ++i) free_cells += (grid.candidates(cells[i]) - watched).empty() ? 0 : 1;
    return size == 3 || free_cells < 2;
  }

  void offer(Technique technique, Findings& findings) const {
    if (!promising()) return;
    const std::array<DigitSet, 3> possible = possible_digits();
    bool removes = false;
    for (int i = 0; i < size; ++i) removes |= possible[i] != grid.candidates(cells[i]);
    if (!removes || !findings.wants(base_rating(technique))) return;
    Alignment alignment;
    std::vector<Candidate> removals;
    for (int i = 0; i < size; ++i) {
      alignment.cells.push_back(cells[i]);
      for (const Digit digit : grid.candidates(cells[i]) - possible[i]) removals.push_back({cells[i], digit});
    }
    Exclusion way;
    list_exclusions(alignment, removals, way);
    findings.offer(removing(technique, std::move(removals), std::move(alignment)));
  }
};

bool several(CellSet cells) {
  if (cells.empty()) return false;
  ++cells;
  return !cells.empty();
}

void find_alignments(const Grid& grid, Technique technique, int size, Findings& findings) {
  const Rules& rules = grid.rules();
  const CellSet small = size == 2 ? grid.cells_with(2) : grid.cells_with(2) | grid.cells_with(3);
  CellSet later = grid.empty_cells();
  for (const Cell a : later) {
    later.erase(a);
    if (!findings.wants(base_rating(technique))) return;
    for (const Cell b : later) {
      const CellSet witnesses = small & rules.peers(a) & rules.peers(b);
      if (!several(witnesses)) continue;
      if (size == 2) {
        AlignedCells{grid, 2, {a, b}, witnesses}.offer(technique, findings);
        continue;
      }
      // As on the standard scale, the third cell is a small one that sees one of the others.
      for (const Cell c : (small & (rules.peers(a) | rules.peers(b))) - CellSet::of(a) - CellSet::of(b)) {
        if (several(witnesses & rules.peers(c)))
          AlignedCells{grid, 3, {a, b, c}, witnesses & rules.peers(c)}.offer(technique, findings);
      }
    }
  }
}

}  // namespace

void find_aligned_pair_exclusion(const Grid& grid, Findings& findings) {
  find_alignments(grid, Technique::aligned_pair_exclusion, 2, findings);
}

void find_aligned_triple_exclusion(const Grid& grid, Findings& findings) {
  find_alignments(grid, Technique::aligned_triple_exclusion, 3, findings);
}

}  // namespace sudoku
