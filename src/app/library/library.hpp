#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Lets My games, the daily puzzles and the statistics see the action.
void update_library(Turn& turn);

}  // namespace sudoku
