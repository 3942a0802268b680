#pragma once

#include "view/view.hpp"

namespace sudoku {

/// Derives the view. It depends on the state alone.
View view(const State& state);

}  // namespace sudoku
