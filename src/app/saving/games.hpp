#pragma once

#include "app/saving/store.hpp"

// Putting games on the board, and keeping the one that is there.

namespace sudoku {

/// Starts and saves a game, closes every sheet, and keeps the game that it replaces. The header's id is
/// chosen here. Returns false, and changes nothing, if the clues are not a puzzle.
bool start_game(Turn& turn, GameHeader header);

/// Loads a stored game onto the board, closes every sheet, and keeps the game that it replaces.
void resume_game(Turn& turn, Stamp id);

/// Puts a game that is already saved in the place of the one on the board, with no way back by Undo.
void replace_game(Turn& turn, Game game);

/// Makes sure that Undo does not lead back to the game `id`.
void forget_previous(Turn& turn, Stamp id);

/// Puts a game on the board without saving anything of it.
void show_game(Turn& turn, Game game);

/// Stamps a record, adds it to the game and saves it. Returns the square that it changed, if any.
std::optional<Cell> add_record(Turn& turn, Record record);

/// Fills in the notes, if the settings say that they are kept up.
void keep_notes_up(Turn& turn);

/// Ends start-up, after dealing a Gentle puzzle if there is no game. Does nothing later.
void become_ready(Turn& turn);

/// Ends start-up, unless a game is loading or a link waits to be opened.
void become_ready_unless_waiting(Turn& turn);

/// Saves the clock, if it has moved on since the last record.
void save_clock(Turn& turn);

/// Saves the summary of the game on the board. Moves do not, so lists take that game's from the game itself.
void save_summary(Turn& turn);

/// Saves `state.saving.current`, as of now.
void save_current(Turn& turn);

}  // namespace sudoku
