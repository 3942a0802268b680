#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::reading {

/// A line of text and its number.
struct NumberedLine {
  std::string text;
  std::int64_t number = 0;
};

/// Mends a run of 81 cells that mail has broken over several lines, quoted or not. Lines are joined only if
/// that makes exactly 81.
class Unwrapper {
 public:
  /// Whether a line ends in what may be the first part of a run.
  static bool may_be_wrapped(std::string_view text);
  /// Whether it holds lines back, and so must see the next.
  bool is_holding() const { return !held_.empty(); }

  /// Takes a line. Returns the lines that are now settled, in order.
  std::vector<NumberedLine> read(std::string_view text, std::int64_t line);
  /// Returns the lines that it holds, as they were.
  std::vector<NumberedLine> release();

 private:
  std::vector<NumberedLine> held_;
  std::string joined_;
  std::size_t longest_part_ = 0;
};

}  // namespace sudoku::reading
