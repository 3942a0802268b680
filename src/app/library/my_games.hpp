#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Opens the list of games; resumes, replays and deletes them, and brings deleted ones back.
void update_my_games(Turn& turn);

}  // namespace sudoku
