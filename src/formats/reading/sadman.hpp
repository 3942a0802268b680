#pragma once

#include <cstdint>
#include <string_view>

#include "formats/reading/findings.hpp"

namespace sudoku::reading {

/// `#` comments and headers, and the sections of a SadMan .sdk file, of which only `[Puzzle]` is read.
class SadmanForm {
 public:
  /// What a line is.
  enum class Verdict : std::uint8_t {
    content,  ///< for the other forms to read
    comment,  ///< as if it were not there
    skipped,  ///< a section's heading, or part of a section that is not the puzzle
  };

  /// Classes a line. A description, or a comment that opens the file, is offered as its name.
  Verdict read(std::string_view text, std::int64_t line, Findings& findings);
  /// Whether a section other than the puzzle is open.
  bool is_skipping() const { return skipping_; }

 private:
  bool seen_puzzle_ = false;
  bool skipping_ = false;
};

}  // namespace sudoku::reading
