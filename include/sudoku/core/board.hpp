#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/core/cell.hpp"

namespace sudoku {

/// The digits of a grid, row by row: 1 to 9, or 0 for an empty cell.
using Board = std::array<std::uint8_t, 81>;

/// The 20 other cells of a cell's row, column and box, sorted.
std::array<Cell, 20> related_cells(Cell cell);

/// The related cells that hold the same digit, sorted. An empty cell has none.
std::vector<Cell> conflicting_cells(const Board& board, Cell cell);

/// Every cell that is in a conflict, sorted, once each.
std::vector<Cell> all_conflicting_cells(const Board& board);

/// The first cell at which two boards differ, or none if they are equal.
std::optional<Cell> find_changed_cell(const Board& before, const Board& after);

/// The number of cells that hold a digit.
int count_filled(const Board& board);

/// Reads exactly 81 characters: 1 to 9, and `.` or `0` for an empty cell.
std::optional<Board> board_from_line(std::string_view line);

/// Writes 81 characters, with `blank` for an empty cell.
std::string to_line(const Board& board, char blank = '.');

}  // namespace sudoku
