#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/reading/row.hpp"

namespace sudoku::reading {

/// A line with one `|` for each bar, if it has bars only around or between boxes, and only digits and spaces
/// between those. Otherwise empty.
std::string boxes_in(std::string_view text);

/// Where a space is a blank, only its column tells which cell a digit is in. If one spacing fits all the rows
/// that have `boxes`, this gives them their cells. Otherwise they stay as they are.
void place_by_columns(std::span<Row> rows);

}  // namespace sudoku::reading
