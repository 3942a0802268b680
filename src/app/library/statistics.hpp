#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// The times of some solved games, in whole seconds as the clock showed them.
struct Times {
  int solved = 0;
  int best = 0;
  /// The median.
  int typical = 0;
};

/// The times of a level's solved games, either with hints or without.
Times times_of(const History& history, Level level, bool with_hints);

/// Opens the statistics, and compares a win with the earlier ones.
void update_statistics(Turn& turn);

}  // namespace sudoku
