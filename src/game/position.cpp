#include "game/position.hpp"

namespace sudoku {

int Position::at(Cell cell, Layer layer) const {
  return layer == Layer::digit ? digits_[cell] : others_[static_cast<int>(layer) - 1][cell];
}

void Position::set(Cell cell, Layer layer, int value) {
  if (layer == Layer::digit) {
    digits_[cell] = static_cast<std::uint8_t>(value);
  } else {
    others_[static_cast<int>(layer) - 1][cell] = static_cast<std::uint16_t>(value);
  }
}

DigitSet Position::candidates(Cell cell) const {
  if (digits_[cell] != 0) return {};
  DigitSet open = DigitSet::all() - marks(cell, Layer::ruled_out);
  for (const Cell other : related_cells(cell)) {
    if (digits_[other] != 0) open.erase(Digit(digits_[other]));
  }
  return open;
}

}  // namespace sudoku
