#pragma once

#include "sudoku/core/board.hpp"

namespace sudoku {

/// Whether classic clues meet Gentle's terms: 40 to 50 of them, solved by steps of 1.2 at most, and with
/// three or more cells to choose from for as long as over nine are empty.
bool is_gentle(const Board& givens);

}  // namespace sudoku
