#pragma once

#include <cstdint>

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

  /// The unit that has this `index`.
  static constexpr Unit at(int index) {
    return {static_cast<UnitKind>(index / max_size), static_cast<std::uint8_t>(index % max_size)};
  }

  /// A number below `max_units` that no other unit has.
  constexpr int index() const { return static_cast<int>(kind) * max_size + number; }

  constexpr bool operator==(const Unit&) const = default;
};

}  // namespace sudoku
