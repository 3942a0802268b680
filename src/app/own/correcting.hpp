#pragma once

#include "app/own/correcting_state.hpp"
#include "app/turn_with.hpp"

namespace sudoku {

/// Whether the game on the board is an unfinished one whose clues the player brought.
bool can_correct(const SharedState& state);

/// Gives the game on the board other clues, which must have one solution. A game's clues are fixed, so a new
/// game takes over its log and clock, and the old one is removed.
void correct_clues(TurnWith<Correcting> turn, const Board& clues);

/// Sees a correction through. Returns the mistyped clues in the turn in which they are replaced.
std::optional<Board> update_correcting(TurnWith<Correcting> turn);

}  // namespace sudoku
