#pragma once

#include "app/action.hpp"
#include "formats/writer.hpp"

namespace sudoku {

/// What goes out of the game.
struct ShareState {
  Format export_format = Format::line;
  /// The `Exchange` under way, and the key of the message for its success.
  Ticket exchanging = 0;
  const char* on_exchanged = nullptr;
};

}  // namespace sudoku
