#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Whether the player can see the board and has it still to solve.
bool clock_runs(const SharedState& state);

/// Brings the clock up to the action's moment. It must run before anything else changes the state.
void update_clock(Turn& turn);

}  // namespace sudoku
