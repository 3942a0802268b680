#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Opens and closes sheets, restarts the puzzle, and changes settings.
void update_menu(Turn& turn);

}  // namespace sudoku
