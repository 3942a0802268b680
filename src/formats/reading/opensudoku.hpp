#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/reading/findings.hpp"

namespace sudoku::reading {

/// OpenSudoku's XML, versions 1 and 2: the `data` of each `game`. It holds one attribute at a time.
class OpenSudokuForm {
 public:
  /// Whether a document, or a game cut out of one, starts in this text.
  static bool starts_in(std::string_view text);
  /// Whether the next text belongs to this form.
  bool is_open() const { return in_document_ || state_ != State::text; }

  /// Reads a line, or a piece of one.
  void read(std::string_view text, bool ends_line, std::int64_t line, Findings& findings);
  /// Ends the input, which may have been cut off in a game.
  void finish(Findings& findings);

 private:
  enum class State : std::uint8_t { text, tag_name, tag, value, comment };

  void read(char character, Findings& findings);
  void end_value(Findings& findings);

  std::string tag_;
  std::string attribute_;
  std::string value_;
  std::int64_t line_ = 1;
  std::int64_t tag_line_ = 1;
  State state_ = State::text;
  char quote_ = '"';
  char last_ = 0;
  char before_last_ = 0;
  bool in_document_ = false;
};

}  // namespace sudoku::reading
