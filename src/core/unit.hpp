#pragma once

#include <array>
#include <cstdint>

#include "sudoku/core/cell.hpp"

namespace sudoku {

/// The three kinds of unit.
enum class UnitKind : std::uint8_t { box, row, column };

/// A box, row or column: nine cells that hold each digit once.
struct Unit {
  UnitKind kind = UnitKind::box;
  /// 0 to 8, as `Cell` numbers them.
  std::uint8_t number = 0;

  /// The unit of this kind that holds `cell`.
  static constexpr Unit of(UnitKind kind, Cell cell) {
    const int number = kind == UnitKind::box   ? cell.box()
                       : kind == UnitKind::row ? cell.row()
                                               : cell.column();
    return {kind, static_cast<std::uint8_t>(number)};
  }

  /// Its place in `all_units`.
  constexpr int index() const { return static_cast<int>(kind) * 9 + number; }
  constexpr bool contains(Cell cell) const { return of(kind, cell) == *this; }

  /// Its cell at `place`, 0 to 8 in reading order.
  constexpr Cell cell(int place) const {
    if (kind == UnitKind::row) return {number, place};
    if (kind == UnitKind::column) return {place, number};
    return {number / 3 * 3 + place / 3, number % 3 * 3 + place % 3};
  }

  /// Its cells, in reading order.
  constexpr std::array<Cell, 9> cells() const {
    std::array<Cell, 9> found;
    for (int place = 0; place < 9; ++place) found[place] = cell(place);
    return found;
  }

  constexpr bool operator==(const Unit&) const = default;
};

/// The boxes, then the rows, then the columns.
inline constexpr auto all_units = [] {
  std::array<Unit, 27> units;
  for (int i = 0; i < 27; ++i) units[i] = {static_cast<UnitKind>(i / 9), static_cast<std::uint8_t>(i % 9)};
  return units;
}();

/// A cell's box, row and column.
constexpr std::array<Unit, 3> units_of(Cell cell) {
  return {Unit::of(UnitKind::box, cell), Unit::of(UnitKind::row, cell), Unit::of(UnitKind::column, cell)};
}

}  // namespace sudoku
