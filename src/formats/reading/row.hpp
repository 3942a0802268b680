#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// One line, seen as part of a grid. Whether it is one is settled with the lines around it.
struct Row {
  enum class Kind : std::uint8_t { text, blank, border, cells };

  Kind kind = Kind::text;
  /// A character a cell, as `entry_from` takes them.
  std::string cells;
  /// Whether it could as well be a title: a date, or digits among words.
  bool doubtful = false;
  /// Whether it could as well number the columns.
  bool counts_up = false;
  /// Whether a blank line, or the meeting of two frames, comes before it.
  bool after_gap = false;
  std::int64_t line = 0;
};

/// Reads a row of a spreadsheet, of framed cells, of pencil marks, or of plain cells between any borders.
Row read_row(std::string_view text);

/// The cell that a spreadsheet's field or a JSON value stands for.
char cell_in_field(std::string_view field);

}  // namespace sudoku::reading
