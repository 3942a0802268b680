#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Takes in what is pasted, opened, dropped or shared with the game: a puzzle, a collection or a backup.
void update_intake(Turn& turn);

}  // namespace sudoku
