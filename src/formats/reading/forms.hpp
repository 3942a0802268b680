#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/reading/findings.hpp"
#include "formats/reading/grid.hpp"
#include "formats/reading/html_table.hpp"
#include "formats/reading/json.hpp"
#include "formats/reading/logicpuzzle.hpp"
#include "formats/reading/sadman.hpp"
#include "formats/reading/wrapping.hpp"
#include "formats/reading/xml.hpp"

namespace sudoku::reading {

/// Gives each line to the first form that takes it, and keeps what the forms find in order.
class Forms {
 public:
  /// Reads a line, or a piece of a long one. A line of 81 cells and nothing else, the commonest, is returned
  /// instead of being added; it comes after what was added.
  std::optional<Board> read(std::string_view text, bool ends_line, std::int64_t line, Findings& findings);
  /// Ends the input.
  void finish(Findings& findings);
  /// Whether the last piece left its line open.
  bool is_inside_line() const { return inside_line_; }

 private:
  void read_held(const std::vector<NumberedLine>& lines, Findings& findings);
  void read_line(std::string_view text, std::int64_t line, Findings& findings);
  void read_content(std::string_view text, std::int64_t line, Findings& findings);
  void read_piece(std::string_view text, bool ends_line, std::int64_t line, Findings& findings);
  void end_grids(Findings& findings);

  Unwrapper unwrapper_;
  SadmanForm sadman_;
  XmlForm xml_;
  LogicPuzzleForm logicpuzzle_;
  HtmlTables tables_;
  JsonForm json_;
  GridForm grid_;

  /// A grid in rows is known to be complete only at the line after it, so what that line holds waits here.
  Findings waiting_;
  bool inside_line_ = false;
  bool skipping_line_ = false;
};

}  // namespace sudoku::reading
