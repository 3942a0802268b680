#pragma once

#include "app/own/offered.hpp"

namespace sudoku {

/// Starts on the puzzles in what the browser holds.
void begin_importing(IntakeTurn turn);

/// Has them found and judged, and then opens the one puzzle or stores the collection.
void update_importing(IntakeTurn turn);

}  // namespace sudoku
