#include "logic/finders.hpp"

namespace sudoku {
namespace {

void find_wings(const Grid& grid, Technique technique, Findings& findings) {
  const Rules& rules = grid.rules();
  const bool xyz = technique == Technique::xyz_wing;
  const CellSet pairs = grid.cells_with(2);
  for (const Cell pivot : xyz ? grid.cells_with(3) : pairs) {
    const DigitSet held = grid.candidates(pivot);
    CellSet pincers = pairs & rules.peers(pivot);
    for (const Cell first : pincers) {
      pincers.erase(first);
      const DigitSet one = grid.candidates(first);
      if ((one - held).size() != (xyz ? 0 : 1)) continue;
      for (const Cell second : pincers) {
        const DigitSet other = grid.candidates(second);
        const DigitSet shared = one & other;
        if (one == other || shared.empty() || ((one | other) - shared) != held - shared) continue;
        CellSet targets = grid.places(shared.first()) & rules.peers(first) & rules.peers(second);
        if (xyz) targets = targets & rules.peers(pivot);
        if (targets.empty()) continue;
        findings.offer(removing(technique, grid.candidates(targets, shared),
                                Wing{pivot, {first, second}, shared.first()}));
      }
    }
  }
}

}  // namespace

void find_xy_wing(const Grid& grid, Findings& findings) { find_wings(grid, Technique::xy_wing, findings); }

void find_xyz_wing(const Grid& grid, Findings& findings) { find_wings(grid, Technique::xyz_wing, findings); }

}  // namespace sudoku
