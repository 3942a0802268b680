#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Shares and exports the puzzle on the board, and tells how any `Exchange` went.
void update_share(Turn& turn);

/// Begins an exchange. `on_success` is the key of the message to show if it copies or saves.
void exchange(Turn& turn, Exchange request, const char* on_success);
/// The same, for one piece of text.
void exchange(Turn& turn, Exchange::Kind kind, std::string text, const char* on_success = nullptr,
              std::string name = {});

}  // namespace sudoku
