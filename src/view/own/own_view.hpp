#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

// Each fills the frame of its sheet.

namespace sudoku {

/// The ways to bring a puzzle in, and the collections.
void show_own(Part& frame, const State& state);
/// The board and pad for typing a puzzle in.
void show_entry(Part& frame, const State& state);
/// One page of a collection, and what was wrong in its file.
void show_collection(Part& frame, const State& state);
/// The choice between the player's own game and the one from a link.
void show_whose(Part& frame, const State& state);
/// Links and exports of the puzzle on the board.
void show_share(Part& frame, const State& state);
/// Saving and restoring backups.
void show_backup(Part& frame, const State& state);

}  // namespace sudoku
