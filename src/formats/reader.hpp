#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/entry.hpp"

namespace sudoku {

/// Finds the grids in a stream of bytes, without judging them.
class Reader {
 public:
  /// Reads the next bytes, cut anywhere. Returns what they completed, valid until the next call.
  std::span<const Entry> feed(std::string_view bytes);
  /// Ends the input and returns the rest; one `no_puzzle` if there was nothing at all.
  std::span<const Entry> finish();

 private:
  void end_line();

  std::string line_;
  std::int64_t number_ = 0;
  bool any_ = false;
  std::vector<Entry> found_;
};

}  // namespace sudoku
