#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/reading/findings.hpp"

namespace sudoku::reading {

/// LaTeX's logicpuzzle package: `\setrow{9}{{},7,…}` and `\setcell{column}{row}{7}`, with row 9 at the top.
class LogicPuzzleForm {
 public:
  /// Reads a line. True if it sets cells or ends a grid.
  bool read(std::string_view text, std::int64_t line, Findings& findings);
  /// Hands over a grid that is still open.
  void finish(Findings& findings);

 private:
  void set_row(std::string_view& arguments);
  void set_cell(std::string_view& arguments);

  std::string environment_;
  std::array<std::string, 9> rows_;
  /// Where the open grid starts; 0 if there is none.
  std::int64_t line_ = 0;
  bool unclear_ = false;
};

}  // namespace sudoku::reading
