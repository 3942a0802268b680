#pragma once

#include <string_view>

#include "formats/reading/row.hpp"

namespace sudoku::reading {

/// Reads a row of a spreadsheet, of framed cells, of pencil marks, or of plain cells between any borders.
Row read_row(std::string_view text, std::int64_t line);

/// Whether cells are 1 to 9 or 0 to 8 in order, as the numbers of rows and columns are.
bool counts_up(std::string_view cells);

/// The cell that a spreadsheet's field or a JSON value stands for.
char cell_in_field(std::string_view field);

}  // namespace sudoku::reading
