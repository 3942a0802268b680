#pragma once

#include <optional>

#include "coach/script.hpp"
#include "game/moves.hpp"

namespace sudoku::coach {

/// What the coach needs to know of the player, beyond the game.
struct Player {
  std::optional<Cell> selected;
  NoteCare care = NoteCare::clear;
  Style style;
};

}  // namespace sudoku::coach
