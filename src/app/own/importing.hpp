#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Starts on the puzzles in what the browser holds.
void begin_importing(Turn& turn);

/// Has them found and judged, and then opens the one puzzle or stores the collection.
void update_importing(Turn& turn);

}  // namespace sudoku
