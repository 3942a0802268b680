#pragma once

#include "app/own/commands.hpp"
#include "app/own/offered.hpp"
#include "app/share/share_state.hpp"

namespace sudoku {

/// Takes in what is pasted, opened, dropped or shared with the game: a puzzle, a collection or a backup.
/// `typed` is what stands in the text field.
void update_intake(TurnWith<Intake, OpeningState, EntryState, Shelf, ShareState> turn,
                   const IntakeCommand* command, std::string& typed);

}  // namespace sudoku
