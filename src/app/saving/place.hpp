#pragma once

#include <span>

#include "app/turn.hpp"

namespace sudoku {

/// Puts the selection, the pen and a pause back as `items` have them, if that was in the game on the board.
void return_to_place(Turn& turn, std::span<const StoredItem> items);

/// Saves the place if it has changed. A mere change of square waits for a tick, to keep taps quick.
void keep_place(Turn& turn);

}  // namespace sudoku
