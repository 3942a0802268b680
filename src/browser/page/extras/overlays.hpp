#pragma once

#include "view/view.hpp"

namespace sudoku {

/// Listens for the ways in which a browser closes a dialog by itself.
void watch_overlays();

/// Shows the open sheet, and moves the focus into sheets and cards and back out of them.
void draw_overlays(View& view, bool reword);

}  // namespace sudoku
