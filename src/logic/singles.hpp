#pragma once

#include "logic/findings.hpp"

namespace sudoku {

/// Finds full houses, hidden singles or naked singles. It links without the rest of the ladder.
void find_singles(const Grid& grid, Technique technique, Findings& findings);

/// Places singles until none is left: hidden singles in boxes and full houses if `ceiling` is 12 or more,
/// hidden singles in lines from 15, and naked singles from 23. It builds no steps, and is far quicker.
void fill_singles(Grid& grid, int ceiling);

/// Whether clues meet Gentle's terms: 40 to 50 of them, solved by steps of 1.2 at most, and with three or
/// more cells to choose from for as long as over nine are empty.
bool is_gentle(const Board& givens);

}  // namespace sudoku
