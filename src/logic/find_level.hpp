#pragma once

#include "sudoku/core/board.hpp"
#include "sudoku/core/level.hpp"

namespace sudoku {

/// The rating, in tenths, at which Master begins.
inline constexpr int lowest_master = 70;

/// The level that a rating falls in. Gentle has further terms, so this is Easy at least.
constexpr Level level_of_rating(int rating) {
  if (rating <= 15) return Level::easy;
  if (rating < 30) return Level::medium;
  if (rating < 45) return Level::hard;
  return rating < lowest_master ? Level::expert : Level::master;
}

/// The level that `grade` gives a puzzle's clues. It stops where Master begins, so it is quick on any puzzle.
Level find_level(const Board& givens);

}  // namespace sudoku
