#pragma once

#include "coach/player.hpp"

namespace sudoku::coach {

/// The hint that mends the player's oldest wrong entry or, failing that, a true note that they removed.
std::optional<Hint> correct(const Game& game, const Player& player);

}  // namespace sudoku::coach
