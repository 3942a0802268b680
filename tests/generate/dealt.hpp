#pragma once

#include <catch2/catch_test_macros.hpp>

#include "sudoku/logic/grade.hpp"

namespace sudoku {

/// Whether the pattern of clues is the same turned half round.
inline bool has_half_turn(const Board& clues) {
  for (const Cell cell : all_cells) {
    if ((clues[cell] == 0) != (clues[80 - cell] == 0)) return false;
  }
  return true;
}

/// Checks a dealt puzzle against the terms of its level, and gives its grade.
inline Grade check_dealt(const Puzzle& puzzle, Level level) {
  struct Terms {
    int lowest, highest, fewest_clues, most_clues;
  };
  constexpr std::array<Terms, 6> all_terms{{{10, 12, 40, 50},
                                            {12, 15, 30, 39},
                                            {17, 28, 17, 39},
                                            {30, 44, 17, 39},
                                            {45, 69, 17, 39},
                                            {70, 84, 17, 39}}};
  const Terms terms = all_terms[static_cast<int>(level)];
  const Grade graded = grade(puzzle);
  const int clues = count_filled(puzzle.givens());
  CAPTURE(to_line(puzzle.givens()), name_of(level), graded.rating, clues);
  CHECK(graded.level == level);
  CHECK((graded.rating >= terms.lowest && graded.rating <= terms.highest));
  CHECK((clues >= terms.fewest_clues && clues <= terms.most_clues));
  CHECK(has_half_turn(puzzle.givens()));
  return graded;
}

}  // namespace sudoku
