#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Handles the number pad, Erase, and the tools that change what the pad does.
void handle_pad(Turn& turn);

/// In digit-first entry, applies the chosen key to the selected square.
void apply_held_key(Turn& turn);

}  // namespace sudoku
