#include <algorithm>

#include "logic/finders.hpp"
#include "logic/tuples.hpp"

namespace sudoku {
namespace {

/// Two or three cells, and the small cells that see them all and that their digits could empty.
struct Alignment {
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
    const auto seen = [](Cell one, Cell other) {
      return peers[one].contains(other) ? DigitSet::all() : DigitSet();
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

  /// Lists why each way to finish `way` fails, if it uses a candidate that the step removes.
  void explain(Step& step, Exclusion& way) const {
    const int filled = static_cast<int>(way.digits.size());
    if (filled < size) {
      for (const Digit digit : grid.candidates(cells[filled])) {
        way.digits.push_back(digit);
        explain(step, way);
        way.digits.pop_back();
      }
      return;
    }
    bool matters = false;
    DigitSet used;
    way.repeats = false;
    way.emptied = {};
    for (int i = 0; i < size; ++i) {
      used.insert(way.digits[i]);
      for (const Candidate removal : step.removals) matters |= removal == Candidate{cells[i], way.digits[i]};
      for (int j = 0; j < i; ++j) way.repeats |= way.digits[i] == way.digits[j] && cells[i].sees(cells[j]);
    }
    for (const Cell witness : witnesses) {
      if (!way.repeats && (grid.candidates(witness) - used).empty()) way.emptied = witness;
    }
    if (matters) step.exclusions.push_back(way);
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
    Step step = step_of(technique);
    for (int i = 0; i < size; ++i) {
      step.cells.push_back(cells[i]);
      add_candidates(step.removals, grid, CellSet::of(cells[i]), DigitSet::all() - possible[i]);
    }
    Exclusion way;
    explain(step, way);
    findings.offer(step);
  }
};

bool several(CellSet cells) {
  if (cells.empty()) return false;
  ++cells;
  return !cells.empty();
}

}  // namespace

void find_aligned_exclusions(const Grid& grid, Technique technique, Findings& findings) {
  const int size = technique == Technique::aligned_pair_exclusion ? 2 : 3;
  const CellSet small = size == 2 ? grid.cells_with(2) : grid.cells_with(2) | grid.cells_with(3);
  CellSet later = grid.empty_cells();
  for (const Cell a : later) {
    later.erase(a);
    if (!findings.wants(base_rating(technique))) return;
    for (const Cell b : later) {
      const CellSet witnesses = small & peers[a] & peers[b];
      if (!several(witnesses)) continue;
      if (size == 2) {
        Alignment{grid, 2, {a, b}, witnesses}.offer(technique, findings);
        continue;
      }
      // As on the standard scale, the third cell is a small one that sees one of the others.
      for (const Cell c : (small & (peers[a] | peers[b])) - CellSet::of(a) - CellSet::of(b)) {
        if (several(witnesses & peers[c]))
          Alignment{grid, 3, {a, b, c}, witnesses & peers[c]}.offer(technique, findings);
      }
    }
  }
}

}  // namespace sudoku
