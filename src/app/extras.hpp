#pragma once

#include "app/board/commands.hpp"
#include "app/extras_state.hpp"
#include "app/gate.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Lets each feature that loads after the board is playable see the action. It is the one way from the
/// play screen's code into theirs, and is first called with `ExtrasLoaded`. `board` is for a board in a
/// sheet.
SUDOKU_GATE void update_extras(Turn& turn, ExtrasState& extras, const BoardCommand* board);

}  // namespace sudoku
