#pragma once

#include "app/effect.hpp"
#include "app/state.hpp"

namespace sudoku {

/// What an action led to, besides a new state.
struct Outcome {
  std::vector<Effect> effects;
  /// For a key: whether the game used it, so that the browser should not.
  bool taken = false;
};

/// Takes one action. The result depends on the arguments alone.
Outcome update(State& state, const Action& action, Moment now);

}  // namespace sudoku
