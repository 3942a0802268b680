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
  /// Its games that are not deleted.
  std::vector<Summary> games;
  /// The one of them that has at some time stood as the link's progress does.
  std::optional<Stamp> has_progress;
  /// The one to go on with, if any.
  std::optional<Stamp> resumed;
  /// The reading of those games' summaries, then of their logs; and the puzzle's grading.
  Ticket searching = 0;
  Ticket comparing = 0;
  Ticket grading = 0;
};

}  // namespace sudoku
