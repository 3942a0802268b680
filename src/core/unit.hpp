#pragma once

#include <array>
#include <cstdint>

#include "sudoku/core/cell.hpp"

namespace sudoku {

/// The longest side of a grid, which is also its highest digit.
inline constexpr int max_size = 9;
/// The slots of a `Board`.
inline constexpr int max_cells = max_size * max_size;
/// Boxes, rows, columns and two diagonals.
inline constexpr int max_units = 3 * max_size + 2;
/// The middle cell lies on both diagonals.
inline constexpr int max_units_of_cell = 5;

/// The kinds of unit. A jigsaw's regions count as boxes.
enum class UnitKind : std::uint8_t { box, row, column, diagonal };

/// Names cells that hold each digit once. `Rules` knows which cells they are.
struct Unit {
  UnitKind kind = UnitKind::box;
  /// From 0, in reading order. Diagonal 0 starts at the top left.
  std::uint8_t number = 0;

  /// The unit of this kind that holds `cell`.
  static constexpr Unit of(UnitKind kind, Cell cell) {
    const int number = kind == UnitKind::box   ? cell.box()
                       : kind == UnitKind::row ? cell.row()
                                               : cell.column();
    return {kind, static_cast<std::uint8_t>(number)};
  }

  /// The unit that has this `index`.
  static constexpr Unit at(int index) {
    return {static_cast<UnitKind>(index / max_size), static_cast<std::uint8_t>(index % max_size)};
  }

  /// A number below `max_units` that no other unit has.
  constexpr int index() const { return static_cast<int>(kind) * max_size + number; }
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
