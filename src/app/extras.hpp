#pragma once

#include "app/gate.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Lets each feature that loads after the board is playable see the action. It is the one way from the
/// play screen's code into theirs, and is first called with `ExtrasLoaded`.
SUDOKU_GATE void update_extras(Turn& turn);

}  // namespace sudoku
