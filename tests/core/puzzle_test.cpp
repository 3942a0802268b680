#include "sudoku/core/puzzle.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace sudoku;

namespace {

const Board givens =
    board_from_line("4.8..7..3...5...7.7....25..8.37...5..4..3..9..1...43.7..52....8.2...8...1..6..7.2")
        .value();

}  // namespace

TEST_CASE("a puzzle keeps its clues and their solution") {
  const auto puzzle = Puzzle::from(givens);
  REQUIRE(puzzle);
  CHECK(puzzle->givens() == givens);
  CHECK(to_line(puzzle->solution()) ==
        "458967213932581674761342589893726451247135896516894327675213948329478165184659732");
}

TEST_CASE("a grid that is no puzzle is refused with the cause") {
  CHECK(Puzzle::from(Board{}).error() == PuzzleError::many_solutions);

  Board twice{};
  twice[0] = twice[8] = 5;
  CHECK(Puzzle::from(twice).error() == PuzzleError::conflict);

  // The top row lacks only a 9, and its empty cell sees one.
  Board blocked{1, 2, 3, 4, 5, 6, 7, 8};
  blocked[80] = 9;
  CHECK(Puzzle::from(blocked).error() == PuzzleError::no_solution);
}
