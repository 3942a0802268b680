#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Starts new games from the stock, and has the worker fill it again.
void update_dealer(Turn& turn);

/// Starts a new game without any wait: at this level if one is in stock, or else at Easy.
void deal_at_once(Turn& turn, Level level);

}  // namespace sudoku
