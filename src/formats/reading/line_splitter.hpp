#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// Splits valid UTF-8 into lines, in which look-alikes of ASCII characters have become ASCII.
class LineSplitter {
 public:
  /// Consumes `input` until `text()` is ready, or it runs out. True in the first case.
  bool next(std::string_view& input);
  /// Ends the input. True if it leaves a last `text()`.
  bool finish();

  /// A line without its ending, or a piece of one that is longer than `max_line_length`.
  std::string_view text() const { return text_; }
  /// Whether the line ends with `text()`.
  bool ends_line() const { return ends_line_; }
  /// How many characters so far were controls that text has no use for.
  std::int64_t controls() const { return controls_; }

 private:
  bool is_ready() const;
  void start_text();
  void take_plain_ascii(std::string_view& input);
  void take_character(std::string_view& input);

  std::string text_;
  std::int64_t controls_ = 0;
  bool ends_line_ = false;
  bool after_return_ = false;
};

}  // namespace sudoku::reading
