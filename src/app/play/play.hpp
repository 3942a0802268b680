#pragma once

#include "app/play/commands.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Handles the play screen's controls: the squares, the pad, the tools and pause.
void update_play(Turn& turn, const BoardCommand* board, const PlayCommand* tool);

/// Puts down any tool that the settings no longer offer, whichever tab changed them.
void put_down_withdrawn_tools(Turn& turn);

}  // namespace sudoku
