#pragma once

#include "app/state.hpp"
#include "view/part.hpp"

namespace sudoku {

/// The card under a solved board.
Part win_card(const State& state);

}  // namespace sudoku
