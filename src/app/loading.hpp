#pragma once

#include <vector>

#include "app/turn.hpp"

// What happens while the extras and the engine are on their way. The browser tries a failed download again
// by itself, so success may follow failure at any time.

namespace sudoku {

/// Asks for the extras when they are wanted, holds back the presses and the link that need them, and tells
/// the player of the wait. Returns whether the extras can see this turn.
bool admit_to_extras(Turn& turn);

/// Ends a turn. Returns the actions that were held back and can now be taken, in order. `opening_puzzle` is
/// whether a puzzle from outside is still being looked up or graded.
std::vector<Action> finish_loading_turn(Turn& turn, bool became_ready, bool opening_puzzle);

}  // namespace sudoku
