#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Handles the entry screen, and keeps its draft.
void update_entry(Turn& turn);

/// Opens a refused grid in the entry screen. Undo brings back what was there.
void correct(Turn& turn, const Entry& refused);

/// Reads the stored draft.
void load_draft(Turn& turn);

}  // namespace sudoku
