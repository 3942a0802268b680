#pragma once

#include "app/coach/coach_state.hpp"
#include "app/coach/commands.hpp"
#include "app/turn_with.hpp"

namespace sudoku {

/// What hints and Check touch.
using CoachTurn = TurnWith<HintState>;

/// Handles hints, Check, the list of steps and the walkthrough.
void update_coach(CoachTurn turn, const CoachCommand* command);

/// How long the coach may think before it says that it is thinking, in milliseconds.
inline constexpr int coach_patience = 250;

}  // namespace sudoku
