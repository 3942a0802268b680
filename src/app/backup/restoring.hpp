#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Starts on the backup that the browser holds.
void begin_restoring(Turn& turn);

/// Merges a backup into the stores: a piece at a time in memory, then in one transaction.
void update_restoring(Turn& turn);

}  // namespace sudoku
