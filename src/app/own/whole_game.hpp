#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Saves a game that was put together off the board: its log as one part, and its summary.
void save_whole_game(Turn& turn, const Game& game);

}  // namespace sudoku
