#pragma once

#include "app/coach/coach_state.hpp"
#include "app/menu/dealer_state.hpp"
#include "app/own/opening_state.hpp"

namespace sudoku {

/// The state of the features that load after the board is playable.
struct ExtrasState {
  DealerState dealer;

  // The coach.
  CoachState coach;

  // The library.

  // The player's own puzzles.
  std::optional<Opening> opening;
};

}  // namespace sudoku
