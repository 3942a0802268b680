#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Whether the game on the board is an unfinished one whose clues the player brought.
bool can_correct(const State& state);

/// Gives the game on the board other clues, which must have one solution. A game's clues are fixed, so a new
/// game takes over its log and clock, and the old one is removed.
void correct_clues(Turn& turn, const Board& clues);

/// Sees a correction through. Returns the mistyped clues in the turn in which they are replaced.
std::optional<Board> update_correcting(Turn& turn);

}  // namespace sudoku
