#include "jobs/diagnosis.hpp"

#include "logic/find_level.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku {
namespace {

bool solvable_with(Board clues, Cell cell, int digit) {
  clues[cell] = static_cast<std::uint8_t>(digit);
  return count_solutions(clues, 1) > 0;
}

CellSet removable_clues(const Board& clues) {
  CellSet found;
  for (const Cell cell : all_cells) {
    if (clues[cell] != 0 && solvable_with(clues, cell, 0)) found.insert(cell);
  }
  return found;
}

CellSet open_squares(const Board& clues) {
  CellSet found;
  for (const Cell cell : all_cells) {
    int possible = 0;
    for (int digit = 1; digit <= 9 && clues[cell] == 0; ++digit) {
      if (solvable_with(clues, cell, digit) && ++possible > 1) found.insert(cell);
    }
  }
  return found;
}

}  // namespace

Diagnosis run(const DiagnoseJob& job, std::string_view /*payload*/) {
  constexpr int fewest_clues = 17;
  Diagnosis diagnosis{.solutions = static_cast<int>(count_solutions(job.clues))};
  if (diagnosis.solutions == 0) {
    diagnosis.suspects = removable_clues(job.clues);
  } else if (diagnosis.solutions == 1) {
    diagnosis.level = find_level(job.clues);
  } else if (count_filled(job.clues) >= fewest_clues - 1) {
    diagnosis.suspects = open_squares(job.clues);
  }
  return diagnosis;
}

}  // namespace sudoku
