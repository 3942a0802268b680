#pragma once

#include "app/action.hpp"
#include "app/own/collection.hpp"

namespace sudoku {

/// Puzzles that are being read from a file or text.
struct Importing {
  /// What has been found, and the puzzles that are not yet in a page.
  Collection collection;
  std::vector<Board> loose;
  Ticket finding = 0;
  Ticket judging = 0;
  /// The stored collections that may hold the same puzzles, and how many pages of the last are known to.
  std::vector<Collection> twins;
  int same_pages = 0;
  Ticket listing = 0;
  Ticket comparing = 0;
  Ticket storing = 0;

  bool busy() const { return (finding | judging | listing | comparing | storing) != 0; }
};

}  // namespace sudoku
