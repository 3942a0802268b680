#pragma once

#include "app/coach/coach_state.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Finds the hardest technique of a puzzle once it is solved.
void update_review(Turn& turn, ReviewState& review);

}  // namespace sudoku
