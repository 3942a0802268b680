#pragma once

#include "app/backup/restoring_state.hpp"
#include "app/own/importing_state.hpp"

namespace sudoku {

/// A file or text that is being taken in. Nothing is stored until all of it has been read.
struct Intake {
  std::string name;
  /// The bytes that the browser holds, and how many have been asked for.
  int size = 0;
  int done = 0;
  /// What is to be stored.
  std::vector<StoredItem> items;
  /// The reading of the first bytes, which tell which of the two below goes on.
  Pending<ReadOffered> peeking;
  Importing puzzles;
  Restoring backup;

  bool busy() const { return peeking || puzzles.busy() || backup.busy(); }
};

}  // namespace sudoku
