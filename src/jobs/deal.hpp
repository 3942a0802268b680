#pragma once

#include "json/json.hpp"

namespace sudoku {

/// Makes a new puzzle.
struct DealJob {
  static constexpr std::string_view name = "deal";
  using Reply = Board;

  Level level = Level::gentle;
  std::int64_t seed = 0;
};

/// The job's form on its way to the worker.
inline void transfer(Json& json, DealJob& job) {
  json.field("level", job.level);
  json.field("seed", job.seed);
}

/// The clues of the puzzle.
Board run(const DealJob& job, std::string_view payload);

}  // namespace sudoku
