#pragma once

#include "app/menu/dealer_state.hpp"

namespace sudoku {

/// The state of the features that load after the board is playable.
struct ExtrasState {
  DealerState dealer;

  // The coach.

  // The library.

  // The player's own puzzles.
};

}  // namespace sudoku
