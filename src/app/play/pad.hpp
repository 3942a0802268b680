#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Handles the number pad, Erase, and the tools that change what the pad does.
void handle_pad(Turn& turn);

/// In digit-first entry, applies the chosen key to the selected square, or takes its digit out again. A digit
/// is put down once the last of it is placed.
void apply_held_key(Turn& turn);

/// Whether a digit stands in every row, with no clash.
bool is_all_placed(const Game& game, Digit digit);

}  // namespace sudoku
