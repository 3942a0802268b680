#pragma once

#include "app/menu/commands.hpp"
#include "app/menu/menu_state.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Opens and closes sheets, restarts the puzzle, and changes settings.
void update_menu(Turn& turn, const MenuCommand* command, MenuState& menu);

}  // namespace sudoku
