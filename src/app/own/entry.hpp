#pragma once

#include "app/board/commands.hpp"
#include "app/own/commands.hpp"
#include "app/own/correcting_state.hpp"
#include "app/own/entry_state.hpp"
#include "app/own/opening_state.hpp"
#include "app/turn_with.hpp"
#include "formats/entry.hpp"

namespace sudoku {

/// What the entry screen touches.
using EntryTurn = TurnWith<EntryState, Correcting, OpeningState>;

/// Handles the entry screen, whose board takes `board` while it is on top, and keeps its draft.
void update_entry(EntryTurn turn, const EntryCommand* command, const BoardCommand* board);

/// Opens a refused grid in the entry screen. Undo brings back what was there.
void correct(TurnWith<EntryState> turn, const Entry& refused);

/// Reads the stored draft.
void load_draft(TurnWith<EntryState> turn);

}  // namespace sudoku
