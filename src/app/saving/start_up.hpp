#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Draws the game from `localStorage` at once, and takes input when the database has answered or a
/// short wait is over. An address with a link holds input back until the extras have opened it.
void update_start_up(Turn& turn);

/// Ends start-up, after dealing a Gentle puzzle if there is no game. Does nothing later.
void become_ready(Turn& turn);

/// Ends start-up, unless a game is loading or a link waits to be opened.
void become_ready_unless_waiting(Turn& turn);

}  // namespace sudoku
