#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Starts new games from the stock, and has the worker fill it again.
void update_dealer(Turn& turn);

}  // namespace sudoku
