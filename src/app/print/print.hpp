#pragma once

#include "app/print/print_state.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Takes the choices of what to print, has new puzzles made for them, and opens the browser's dialog.
void update_print(Turn& turn, const PrintCommand* command, PrintState& print);

}  // namespace sudoku
