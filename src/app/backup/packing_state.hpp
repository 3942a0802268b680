#pragma once

#include "app/effect.hpp"

namespace sudoku {

/// A backup that is being made.
struct Packing {
  bool to_clipboard = false;
  /// The prefixes of the games and pages to pack, and how many have been asked for.
  std::vector<std::string> prefixes;
  std::size_t done = 0;
  std::vector<std::string> pieces;
  std::int64_t bytes = 0;
  /// Whether something stored was unreadable, and so left out.
  bool gaps = false;
  Pending<Fetch> listing;
  Pending<Fetch> fetching;

  bool busy() const { return listing || fetching; }
};

}  // namespace sudoku
