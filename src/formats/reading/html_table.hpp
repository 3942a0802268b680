#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reading/row.hpp"
#include "formats/reading/tags.hpp"

namespace sudoku::reading {

/// Finds the rows of HTML tables that have a cell in each `td`. Tables also lay out pages, so a line with
/// anything else in it is left to the other forms.
class HtmlTables {
 public:
  /// Reads a line, and adds the rows that it ends to `rows`. True if nothing else in it can be a row.
  bool read(std::string_view text, std::int64_t line, std::vector<Row>& rows);
  /// Ends a row that is still open.
  void end_row(std::vector<Row>& rows);

 private:
  enum class Place : std::uint8_t { outside, table, heading, cell };

  void take_tag(std::int64_t line, std::vector<Row>& rows);
  void end_cell();

  TagScanner scanner_;
  Place place_ = Place::outside;
  Row row_;
  std::string cell_;
  int depth_ = 0;
  bool line_has_text_ = false;
};

}  // namespace sudoku::reading
