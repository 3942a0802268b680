#pragma once

#include <array>
#include <cstdint>

namespace sudoku {

/// One of the 81 cells, numbered from 0 row by row. It converts to its number, so it indexes a `Board`.
class Cell {
 public:
  constexpr Cell() = default;
  /// `index` must be 0 to 80.
  constexpr explicit Cell(int index) : index_(static_cast<std::uint8_t>(index)) {}
  /// `row` and `column` must be 0 to 8.
  constexpr Cell(int row, int column) : Cell(row * 9 + column) {}

  constexpr operator int() const { return index_; }
  /// 0 to 8, from the top.
  constexpr int row() const { return index_ / 9; }
  /// 0 to 8, from the left.
  constexpr int column() const { return index_ % 9; }
  /// 0 to 8, in reading order.
  constexpr int box() const { return row() / 3 * 3 + column() / 3; }
  /// Whether `other` is a different cell in the same row, column or box.
  constexpr bool sees(Cell other) const {
    return index_ != other.index_ &&
           (row() == other.row() || column() == other.column() || box() == other.box());
  }

 private:
  std::uint8_t index_ = 0;
};

/// Every cell, in order.
inline constexpr auto all_cells = [] {
  std::array<Cell, 81> cells;
  for (int index = 0; index < 81; ++index) cells[index] = Cell(index);
  return cells;
}();

}  // namespace sudoku
