#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Shares and exports the puzzle on the board, and tells how any `Exchange` went.
void update_share(Turn& turn);

/// Begins an exchange.
void exchange(Turn& turn, Cargo cargo, Exchange request);
/// Begins an exchange that brings something in.
void ask_for_offer(Turn& turn, Exchange::Kind kind, std::string text = {});

}  // namespace sudoku
