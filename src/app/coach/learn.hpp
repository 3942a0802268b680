#pragma once

#include "app/board/commands.hpp"
#include "app/coach/coach_state.hpp"
#include "app/coach/commands.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Handles Learn and Practise, whose board takes `board` while it is on top.
void update_learn(Turn& turn, const LearnCommand* command, const BoardCommand* board, LearnState& learn);

}  // namespace sudoku
