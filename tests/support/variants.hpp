#pragma once

#include <algorithm>
#include <string_view>

#include "core/random.hpp"
#include "core/rules_solver.hpp"

namespace sudoku {

/// The board of a line that has a character for each cell in use.
inline Board board_under(const Rules& rules, std::string_view line) {
  Board board{};
  for (const Cell cell : rules.cells()) {
    const char digit = line.at(rules.number_of(cell));
    board[cell] = digit == '.' ? 0 : digit - '0';
  }
  return board;
}

/// Boxes that have traded a few cells with their neighbours.
inline Rules some_jigsaw() {
  constexpr std::string_view picture =
      "000011222"
      "000111222"
      "003111122"
      "333444452"
      "333444555"
      "633744555"
      "666777855"
      "666777888"
      "667788888";
  Regions regions;
  std::ranges::transform(picture, regions.begin(), [](char region) { return region - '0'; });
  return Rules::jigsaw(regions).value();
}

/// A seeded puzzle under any rules, from which no clue can be taken.
inline Puzzle random_puzzle_under(const Rules& rules, std::uint64_t seed) {
  Random random(seed);
  std::vector<Cell> cells;
  for (const Cell cell : rules.cells()) cells.push_back(cell);
  // A search from a few random clues can be very long, so this wanders from one full grid to the next.
  Board clues = find_solutions(rules, {}, 1).first;
  for (int round = 0; round < 12; ++round) {
    random.shuffle(cells);
    Board part{};
    for (const Cell cell : std::span(cells).first(cells.size() / 4)) part[cell] = clues[cell];
    part[cells.back()] = 1 + random.below(rules.size());
    if (const Solutions found = find_solutions(rules, part, 1); found.count > 0) clues = found.first;
  }
  for (const Cell cell : cells) {
    Board fewer = clues;
    fewer[cell] = 0;
    if (find_solutions(rules, fewer).count == 1) clues = fewer;
  }
  return make_puzzle(rules, clues).value();
}

}  // namespace sudoku
