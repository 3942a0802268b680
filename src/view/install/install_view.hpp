#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

namespace sudoku {

/// Fills the frame of the steps to install, for a browser that has no prompt.
void show_install(Part& frame, const State& state);

/// Adds the offer to install to the win card, the one time that it is made.
void offer_install(Part& card, const State& state);

}  // namespace sudoku
