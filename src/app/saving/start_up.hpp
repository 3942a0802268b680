#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Draws the game from `localStorage` at once, and takes input when the database has answered or a
/// short wait is over. An address with a link holds input back until the extras have opened it.
void update_start_up(Turn& turn);

}  // namespace sudoku
