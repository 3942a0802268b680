#pragma once

#include "app/turn.hpp"
#include "game/moves.hpp"

namespace sudoku {

/// Handles the play screen's controls: the squares, the pad, the tools and pause.
void update_play(Turn& turn);

/// Makes and saves a move, as one undo step, and notices a win. An empty move does nothing.
void make_move(Turn& turn, Move move);

/// The same for someone else's progress, after which the game counts as no solve of the player's.
void borrow_move(Turn& turn, Move move);

/// Takes back `steps` moves, which one Redo brings back, and selects the square of the earliest.
void undo_moves(Turn& turn, int steps);

/// Selects one square.
void select(PlayState& play, Cell cell);

/// What the settings say that digits do to notes.
NoteCare note_care(const Settings& settings);

/// Fills in the notes, if the settings say that they are kept up.
void keep_notes_up(Turn& turn);

/// Whether Undo would go back to the game that New replaced.
bool can_take_back_new(const State& state);

}  // namespace sudoku
