#pragma once

#include <string>
#include <string_view>

// A file is imported in two kinds of job, so that neither takes long nor relies on the worker's memory.
// Their requests have no JSON, and their replies start with that of `FileFindings`.

namespace sudoku {

/// The request that `find_grids` answers.
inline constexpr std::string_view find_grids_request = "grids";
/// The request that `judge_grids` answers.
inline constexpr std::string_view judge_grids_request = "judge";

/// The bytes of one grid between the two jobs: its cells, then its line in eight digits.
inline constexpr int grid_record_size = 81 + 8;

/// Reads a whole file. If it has grids, a line break and a record for each follow the findings.
std::string find_grids(std::string_view json, std::string_view file);

/// Sorts some of those records into puzzles and problems.
std::string judge_grids(std::string_view json, std::string_view records);

}  // namespace sudoku
