#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

namespace sudoku {

/// Fills the frame of the settings sheet. A setting that cannot work on this device is left out.
void show_settings(Part& frame, const State& state);

}  // namespace sudoku
