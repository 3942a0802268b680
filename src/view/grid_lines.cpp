#include "view/grid_lines.hpp"

namespace sudoku {
namespace {

void add_line(std::string& path, int x, int y, char direction, int length) {
  path += 'M' + std::to_string(x) + ' ' + std::to_string(y) + direction + std::to_string(length);
}

/// Draws the sides of a cage's squares that face out of it.
void add_cage(std::string& path, CellSet cage) {
  constexpr int inset = 1;
  constexpr int length = square_units - 2 * inset;
  const auto is_out = [&](int row, int column) {
    return row < 0 || column < 0 || row >= max_size || column >= max_size ||
           !cage.contains(Cell(row, column));
  };
  for (const Cell cell : cage) {
    const int x = cell.column() * square_units + inset;
    const int y = cell.row() * square_units + inset;
    for (const int side : {0, 1}) {
      const int step = 2 * side - 1;
      if (is_out(cell.row() + step, cell.column())) add_line(path, x, y + side * length, 'h', length);
      if (is_out(cell.row(), cell.column() + step)) add_line(path, x + side * length, y, 'v', length);
    }
  }
}

}  // namespace

GridLines lines_of(const Rules& rules) {
  GridLines lines;
  for (const Cell cell : rules.cells()) {
    const int x = cell.column() * square_units;
    const int y = cell.row() * square_units;
    const int region = rules.region_of(cell);
    if (y > 0 && rules.region_of(Cell(cell.row() - 1, cell.column())) != region)
      add_line(lines.thick, x, y, 'h', square_units);
    if (x > 0 && rules.region_of(Cell(cell.row(), cell.column() - 1)) != region)
      add_line(lines.thick, x, y, 'v', square_units);
    if (rules.units_of(cell).back().kind != UnitKind::diagonal) continue;
    add_line(lines.tint, x, y, 'h', square_units);
    lines.tint += 'v' + std::to_string(square_units) + 'H' + std::to_string(x) + 'z';
  }
  for (const Cage& cage : rules.cages()) add_cage(lines.cages, cage.cells);
  return lines;
}

}  // namespace sudoku
