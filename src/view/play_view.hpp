#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

namespace sudoku {

/// Fills the page's bar, board, tools and pad.
void show_play(Part& page, const State& state);

/// A level's name in the player's language.
Text level_name(Level level);

}  // namespace sudoku
