#pragma once

#include "logic/findings.hpp"

namespace sudoku {

/// Offers each step that follows from a pattern's `shape` and `extras`, whatever its `consequence` says.
/// `rating` is that of type 1.
void offer_consequences(const Grid& grid, Technique technique, int rating, const DeadlyPattern& pattern,
                        Findings& findings);

}  // namespace sudoku
