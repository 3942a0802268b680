#pragma once

#include "jobs/job.hpp"

namespace sudoku {

/// Finds the level of a puzzle.
struct GradeJob {
  static constexpr std::string_view name = "grade";
  using Reply = Level;

  Board givens{};
};

/// The job's form on its way to the worker.
inline void transfer(Json& json, GradeJob& job) { json.field("puzzle", job.givens); }

/// The level of clues that have one solution.
Level run(const GradeJob& job, std::string_view payload);

}  // namespace sudoku
