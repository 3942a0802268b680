#pragma once

#include "app/effect.hpp"
#include "app/own/collection.hpp"

namespace sudoku {

/// Puzzles that are being read from a file or text.
struct Importing {
  /// What has been found, and the puzzles that are not yet in a page.
  Collection collection;
  std::vector<Board> loose;
  Pending<ReadOffered> finding;
  Pending<ReadOffered> judging;
  /// The stored collections that may hold the same puzzles, and how many pages of the last are known to.
  std::vector<Collection> twins;
  int same_pages = 0;
  Pending<Fetch> listing;
  Pending<Fetch> comparing;
  Pending<Save> storing;

  bool busy() const { return finding || judging || listing || comparing || storing; }
};

}  // namespace sudoku
