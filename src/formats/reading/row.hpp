#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/reading/shape.hpp"

namespace sudoku::reading {

/// How a cell of pencil marks was written: `5`, `<5>`, `{5}` or `{257}`.
enum class Mark : std::uint8_t { none, bare_digit, clue, bracketed_digit, bracketed_notes };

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
  /// Whether the first of ten cells could be a list's bullet.
  bool bulleted = false;
  /// Whether cells touch, and which kinds of separator stand between them, a bit each.
  std::uint8_t spacing = 0;
  /// One for each cell, or none.
  std::vector<Mark> marks;
  /// What `boxes_in` made of the line.
  std::string boxes;
  Shape shape;
  std::int64_t line = 0;
};

}  // namespace sudoku::reading
