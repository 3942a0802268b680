#include "logic/finders.hpp"

namespace sudoku {

void find_wings(const Grid& grid, Technique technique, Findings& findings) {
  const bool xyz = technique == Technique::xyz_wing;
  const CellSet pairs = grid.cells_with(2);
  for (const Cell pivot : xyz ? grid.cells_with(3) : pairs) {
    const DigitSet held = grid.candidates(pivot);
    CellSet pincers = pairs & peers[pivot];
    for (const Cell first : pincers) {
      pincers.erase(first);
      const DigitSet one = grid.candidates(first);
      if ((one - held).size() != (xyz ? 0 : 1)) continue;
      for (const Cell second : pincers) {
        const DigitSet other = grid.candidates(second);
        const DigitSet shared = one & other;
        if (one == other || shared.empty() || ((one | other) - shared) != held - shared) continue;
        CellSet targets = grid.places(shared.first()) & peers[first] & peers[second];
        if (xyz) targets = targets & peers[pivot];
        if (targets.empty()) continue;
        Step step = step_of(technique);
        for (const Cell cell : {pivot, first, second}) step.cells.push_back(cell);
        step.digits = shared;
        add_candidates(step.removals, grid, targets, shared);
        findings.offer(step);
      }
    }
  }
}

}  // namespace sudoku
