#pragma once

#include "view/part.hpp"

namespace sudoku {

/// A board to look at or print, in a handful of elements: its clues, and the other `digits` set apart.
Part picture(const Board& givens, const Board& digits, const Rules& rules = Rules::classic());

}  // namespace sudoku
