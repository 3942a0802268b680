#pragma once

#include "app/effect.hpp"
#include "app/gate.hpp"
#include "view/view.hpp"

// The ways from the play screen's browser code into that of the extras.

namespace sudoku {

/// Fetches the extras' markup, styles and messages. `ExtrasLoaded` follows.
void load_extras();

/// Starts the extras' listeners, once all is loaded.
SUDOKU_GATE void start_extras();

/// Carries out an effect that only the extras emit.
SUDOKU_GATE void perform_extra(const Effect& effect);

/// Shows and does what the view asks beyond the play screen.
SUDOKU_GATE void draw_extras(View& view, bool reword);

}  // namespace sudoku
