#pragma once

#include "json/json.hpp"

namespace sudoku {

/// Makes a day's puzzle.
struct DailyJob {
  static constexpr std::string_view name = "daily";
  using Reply = Board;

  /// Counted from 1970-01-01.
  int day = 0;
  Level level = Level::gentle;
};

/// The job's form on its way to the worker.
inline void transfer(Json& json, DailyJob& job) {
  json.field("day", job.day);
  json.field("level", job.level);
}

/// The clues of the puzzle.
Board run(const DailyJob& job, std::string_view payload);

}  // namespace sudoku
