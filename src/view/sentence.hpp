#pragma once

#include "app/state.hpp"

namespace sudoku {

/// What to say under the board when there is no notice: a clash, a full board, a first tip, or nothing.
Text standing_sentence(const State& state);

/// Why a square clashes, as in "There is already a 6 in this column."; nothing if it does not.
Text clash_sentence(const Board& digits, Cell cell);

}  // namespace sudoku
