#pragma once

#include "app/extras_state.hpp"
#include "app/shared_state.hpp"

namespace sudoku {

/// All that the game knows. Only `update` changes it, and only `update` and the view see all of it.
struct State : SharedState {
  ExtrasState extras;
};

}  // namespace sudoku
