#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Handles taps and drags on squares, and moves of the cursor by keyboard.
void handle_selection(Turn& turn);

/// Where a navigation key (`KeyboardEvent.key`, or `First` and `Last` for the board's ends) leads from
/// `cursor`; nothing for any other key. The cursor stops at the edges, so that a listener can tell them.
std::optional<Cell> cursor_after(std::optional<Cell> cursor, std::string_view key);

}  // namespace sudoku
