#pragma once

#include <string_view>

#include "sudoku/core/level.hpp"
#include "sudoku/core/puzzle.hpp"

namespace sudoku {

/// How hard a puzzle is for a person. `docs/levels.md` describes the scale.
struct Grade {
  /// The rating of the hardest step, in tenths: 42 is 4.2. Past the ladder it is 94, which the puzzle
  /// exceeds.
  int rating = 0;
  /// The level that the rating falls in.
  Level level = Level::gentle;
  /// The technique of the hardest step, such as `xy-wing`; `none` past the ladder, or for a full grid.
  std::string_view technique;
  /// Whether the puzzle needs more than the techniques of `docs/techniques.md`.
  bool beyond_ladder = false;

  bool operator==(const Grade&) const = default;
};

/// Solves a puzzle as a person would, always by the easiest step, and reports the hardest one.
Grade grade(const Puzzle& puzzle);

}  // namespace sudoku
