#pragma once

#include <cstdint>
#include <string_view>

#include "formats/reading/findings.hpp"

namespace sudoku::reading {

/// How much a line looks like part of a grid, in whatever notation.
struct Shape {
  /// How many rows it could be: 0, 1, or 9 for a whole grid.
  int rows = 0;
  int clues = 0;
  /// Whether it is only a short number, which says little unless plainer rows stand around it.
  bool faint = false;
  /// Whether that is true only of a part of the line, beside a label or a remark.
  bool labelled = false;
};

/// The shape of a line as it was written.
Shape shape_of(std::string_view text);

/// Sees the lines that no form could read, in order, and refuses each stretch that is shaped like a grid.
/// Otherwise a puzzle in an unknown notation would vanish, and its solution be taken in its place.
class ShapeWatch {
 public:
  /// Takes a line that was passed over.
  void pass_over(const Shape& shape, std::int64_t line, bool after_gap, Findings& findings);
  /// Ends the stretch.
  void finish(Findings& findings);

 private:
  bool is_grid() const;

  std::int64_t line_ = 0;
  std::int64_t rows_ = 0;
  std::int64_t unlabelled_rows_ = 0;
  std::int64_t plain_rows_ = 0;
  std::int64_t clues_ = 0;
};

}  // namespace sudoku::reading
