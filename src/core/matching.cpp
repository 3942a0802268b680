#include "core/matching.hpp"

#include "core/rules.hpp"

namespace sudoku {
namespace {

// Hands out the digits to a unit's cells, by augmenting paths.
struct Matching {
  // By digit, the candidates of the cell that has it; empty while the digit is free.
  std::array<DigitSet, 10> holders{};
  DigitSet tried;

  bool serve(DigitSet candidates) {
    for (const Digit digit : candidates) {
      if (tried.contains(digit)) continue;
      tried.insert(digit);
      if (!holders[digit].empty() && !serve(holders[digit])) continue;
      holders[digit] = candidates;
      return true;
    }
    return false;
  }
};

}  // namespace

bool every_unit_can_be_filled(const PackedGrid& grid) {
  const Rules& rules = Rules::classic();
  for (const Unit unit : rules.units()) {
    Matching matching;
    for (const Cell cell : rules.cells_in_order(unit)) {
      matching.tried = {};
      if (!matching.serve(grid.candidates(cell))) return false;
    }
  }
  return true;
}

}  // namespace sudoku
