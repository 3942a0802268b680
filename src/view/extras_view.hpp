#pragma once

#include "app/gate.hpp"
#include "view/view.hpp"

namespace sudoku {

/// Adds the card under the board and the open sheet. It is the one way from the play screen's view into
/// the extras'.
SUDOKU_GATE void show_extras(View& view, const State& state);

}  // namespace sudoku
