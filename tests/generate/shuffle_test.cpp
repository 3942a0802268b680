#include "generate/shuffle.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "generate/beginner.hpp"
#include "generate/dealt.hpp"

using namespace sudoku;

TEST_CASE("a shuffled puzzle has the shuffled solution") {
  const Puzzle puzzle = generate_beginner(Level::easy, 1);
  Random random(1);
  std::set<Board> seen;
  for (int round = 0; round < 50; ++round) {
    const Shuffle shuffle = Shuffle::any(random);
    const auto shuffled = Puzzle::from(shuffle(puzzle.givens()));
    REQUIRE(shuffled);
    CHECK(shuffled->solution() == shuffle(puzzle.solution()));
    seen.insert(shuffled->givens());
  }
  CHECK(seen.size() == 50);
}

TEST_CASE("a shuffle can take a cell anywhere, and a digit to any other") {
  Random random(2);
  std::set<int> cells;
  DigitSet digits;
  for (int round = 0; round < 1000; ++round) {
    const Shuffle shuffle = Shuffle::any(random);
    cells.insert(shuffle(Cell(0)));
    digits.insert(shuffle(Digit(1)));
    REQUIRE(shuffle(DigitSet::from_bits(0b101)) ==
            (DigitSet::of(shuffle(Digit(1))) | DigitSet::of(shuffle(Digit(3)))));
  }
  CHECK(cells.size() == 81);
  CHECK(digits == DigitSet::all());
}

TEST_CASE("a shuffle can keep the half turn") {
  const Puzzle puzzle = generate_beginner(Level::easy, 2);
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    const Board shuffled = Shuffle::keeping_half_turn(random)(puzzle.givens());
    CHECK(has_half_turn(shuffled));
    CHECK(Puzzle::from(shuffled));
  }
}
