#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// How many summaries are read in one turn, so that thousands never hold up the page.
inline constexpr int history_batch = 200;

/// Empties the history, and starts to fill it from the stores.
void read_history(Turn& turn);

/// Takes in a batch of summaries, and asks for the next.
void update_history(Turn& turn);

}  // namespace sudoku
