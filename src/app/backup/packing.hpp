#pragma once

#include "app/backup/commands.hpp"
#include "app/backup/packing_state.hpp"
#include "app/own/entry_state.hpp"
#include "app/share/share_state.hpp"
#include "app/turn_with.hpp"

namespace sudoku {

/// What making a backup touches.
using PackingTurn = TurnWith<Packing, ShareState, const EntryState>;

/// Opens the backup sheet, and writes backups to a file or the clipboard, a few games at a time.
void update_packing(PackingTurn turn, const BackupCommand* command);

}  // namespace sudoku
