#include "core/matching.hpp"

#include "core/unit.hpp"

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
  for (const Unit unit : all_units) {
    Matching matching;
    for (int place = 0; place < 9; ++place) {
      matching.tried = {};
      if (!matching.serve(grid.candidates(unit.cell(place)))) return false;
    }
  }
  return true;
}

}  // namespace sudoku
