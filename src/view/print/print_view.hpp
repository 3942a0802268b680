#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

namespace sudoku {

/// Fills the frame of the choices of what to print.
void show_print(Part& frame, const State& state);

/// Fills the page's slot `paper`, which is all that a printer sees: what the open Print sheet says, or
/// else the puzzle on the board, so that the browser's own command works too.
void show_paper(Part& page, const State& state);

}  // namespace sudoku
