#pragma once

#include <cstdint>
#include <vector>

#include "formats/reading/findings.hpp"
#include "formats/reading/row.hpp"
#include "formats/reading/shape.hpp"

namespace sudoku::reading {

/// Grids written in rows. It holds a few dozen rows, enough to see where one grid ends and the next begins.
class GridForm {
 public:
  /// Reads a line that no other form has taken.
  void read(Row row, Findings& findings);
  /// Settles the rows that it holds, since something else follows.
  void finish(Findings& findings);

 private:
  void release_boxed(Findings& findings);
  void take(Row row, Findings& findings);
  void settle_all(Findings& findings);
  void settle_front(Findings& findings);
  void add(const Entry& entry, std::size_t rows, Findings& findings);
  void pass_over(std::size_t rows, Findings& findings);

  /// Rows drawn in boxes, with the borders between them. They wait until their columns are known.
  std::vector<Row> boxed_;
  int boxed_rows_ = 0;
  std::vector<Row> rows_;
  ShapeWatch watch_;
  bool after_gap_ = false;
  bool after_border_ = false;
};

}  // namespace sudoku::reading
