#pragma once

#include <cstdint>

#include "sudoku/core/level.hpp"
#include "sudoku/core/puzzle.hpp"

namespace sudoku {

/// Makes a puzzle of this level whose pattern of clues is the same turned half round.
///
/// One seed gives one puzzle on every platform, but another release may give another: keep the
/// puzzle, not the seed.
Puzzle generate(Level level, std::uint64_t seed);

}  // namespace sudoku
