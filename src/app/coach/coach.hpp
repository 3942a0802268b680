#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Handles hints, Check, the list of steps, the walkthrough and the review of a win.
void update_coach(Turn& turn);

/// Handles Learn and Practise.
void update_learn(Turn& turn);

/// How long the coach may think before it says that it is thinking, in milliseconds.
inline constexpr int coach_patience = 250;

}  // namespace sudoku
