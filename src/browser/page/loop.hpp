#pragma once

#include "app/action.hpp"

namespace sudoku {

/// Updates the state with an action, carries out the effects, and draws. An action that arises
/// meanwhile waits its turn. Returns whether the game took the action as its own.
bool dispatch(Action action);

/// Draws again with every text worded afresh, after a change of language.
void reword();

/// Moves the keyboard's focus to the board's cursor.
void focus_board();

}  // namespace sudoku
