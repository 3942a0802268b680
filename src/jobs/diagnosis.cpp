#include "jobs/diagnosis.hpp"

#include "jobs/slips.hpp"
#include "logic/find_level.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku {

Diagnosis run(const DiagnoseJob& job, std::string_view /*payload*/) {
  // A clash points at itself.
  if (!all_conflicting_cells(job.clues).empty()) return {};
  Diagnosis diagnosis{.solutions = static_cast<int>(count_solutions(job.clues))};
  if (diagnosis.solutions == 1) {
    diagnosis.level = find_level(job.clues);
  } else if (diagnosis.solutions == 0 || count_filled(job.clues) >= fewest_clues - 1) {
    diagnosis.suspects = likeliest_slips(job.clues);
  }
  return diagnosis;
}

}  // namespace sudoku
