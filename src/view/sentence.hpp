#pragma once

#include "app/state.hpp"

namespace sudoku {

/// What to say under the board when there is no notice: a clash, a full board, a first tip, or nothing.
Text standing_sentence(const State& state);

}  // namespace sudoku
