#pragma once

#include "app/action.hpp"
#include "app/backup/backup_file.hpp"

namespace sudoku {

/// A backup that is being read.
struct Restoring {
  BackupReader reader;
  /// The items that wait to be compared with the stores, and what has come of the earlier ones.
  std::vector<BackupItem> batch;
  int games_changed = 0;
  std::optional<Stamp> current;
  Ticket reading = 0;
  Ticket comparing = 0;
  Ticket storing = 0;

  bool busy() const { return (reading | comparing | storing) != 0; }
};

}  // namespace sudoku
