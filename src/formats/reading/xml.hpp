#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/reading/findings.hpp"
#include "formats/reading/tags.hpp"

namespace sudoku::reading {

/// The XML files of OpenSudoku, with the `data` of each `game`, and of KSudoku, with its `values`.
class XmlForm {
 public:
  /// Whether a document, or a game cut out of one, starts in this text.
  static bool starts_in(std::string_view text);
  /// Whether the next text belongs to this form.
  bool is_open() const { return in_document_ || scanner_.is_in_tag(); }

  /// Reads a line, or a piece of one.
  void read(std::string_view text, bool ends_line, std::int64_t line, Findings& findings);
  /// Ends the input, which may have been cut off in a game.
  void finish(Findings& findings);

 private:
  void read(char character, std::int64_t line, Findings& findings);
  void end_text(Findings& findings);
  void take_attribute(Findings& findings);

  TagScanner scanner_;
  /// The last tag, and the text since.
  std::string tag_;
  std::string text_;
  std::int64_t tag_line_ = 1;
  /// What sets KSudoku's last `graph` apart from a classic one.
  std::string other_rule_;
  bool in_document_ = false;
};

}  // namespace sudoku::reading
