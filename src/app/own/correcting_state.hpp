#pragma once

#include "app/effect.hpp"
#include "game/record.hpp"
#include "jobs/grading.hpp"

namespace sudoku {

/// Corrected clues, on their way to taking the place of a game's.
struct Correcting {
  Stamp game = 0;
  Board clues{};
  Pending<GradeJob> grading;
  /// The reading of the replaced game's keys, which go as soon as they are known.
  Pending<Fetch> finding;
};

}  // namespace sudoku
