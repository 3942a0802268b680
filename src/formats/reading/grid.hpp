#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/reading/findings.hpp"
#include "formats/reading/row.hpp"

namespace sudoku::reading {

/// Grids written in rows. It holds a few dozen rows, enough to see where one grid ends and the next begins.
class GridForm {
 public:
  /// Reads a line that no other form has taken.
  void read(std::string_view text, std::int64_t line, Findings& findings);
  /// Settles the rows that it holds, since something else follows.
  void finish(Findings& findings);

 private:
  void settle_front(Findings& findings);
  void drop(std::size_t count);

  std::vector<Row> rows_;
  bool after_gap_ = false;
  bool after_border_ = false;
};

}  // namespace sudoku::reading
