#pragma once

#include "app/action.hpp"
#include "game/record.hpp"

namespace sudoku {

/// Corrected clues, on their way to taking the place of a game's.
struct Correcting {
  Stamp game = 0;
  Board clues{};
  Ticket grading = 0;
  /// The reading of the replaced game's keys, which go as soon as they are known.
  Ticket finding = 0;
};

}  // namespace sudoku
