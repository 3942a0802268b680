#pragma once

#include <optional>

#include "app/action.hpp"
#include "formats/link.hpp"
#include "game/saved_game.hpp"

namespace sudoku {

/// A puzzle from outside, on its way to the board.
struct Opening {
  LinkedGame puzzle;
  std::optional<Level> level;
  std::optional<Stamp> collection;
  /// The search for its unfinished game, and its grading.
  Ticket searching = 0;
  Ticket grading = 0;
};

}  // namespace sudoku
