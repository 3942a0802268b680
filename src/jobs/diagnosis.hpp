#pragma once

#include "json/json.hpp"

namespace sudoku {

/// No puzzle has fewer clues.
inline constexpr int fewest_clues = 17;

/// What stands between some clues and a game.
struct Diagnosis {
  /// 0, 1, or 2 for several.
  int solutions = 0;
  /// With one solution.
  Level level = Level::gentle;
  /// With none or several, the few squares that were most likely mistyped, if any stand out.
  CellSet suspects;
};

/// The reply's form on its way to the page.
inline void transfer(Json& json, Diagnosis& diagnosis) {
  json.field("solutions", diagnosis.solutions);
  json.field("level", diagnosis.level);
  json.field("suspects", diagnosis.suspects);
}

/// Looks at the clues that the player has typed.
struct DiagnoseJob {
  static constexpr std::string_view name = "diagnose";
  using Reply = Diagnosis;

  Board clues{};
};

/// The job's form on its way to the worker.
inline void transfer(Json& json, DiagnoseJob& job) { json.field("puzzle", job.clues); }

/// The diagnosis.
Diagnosis run(const DiagnoseJob& job, std::string_view payload);

}  // namespace sudoku
