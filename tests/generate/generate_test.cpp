#include "sudoku/generate/generate.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "generate/band.hpp"
#include "generate/beginner.hpp"
#include "generate/dealt.hpp"
#include "generate/dig.hpp"
#include "generate/shuffle.hpp"
#include "logic/gentle.hpp"
#include "sudoku/core/solver.hpp"

using namespace sudoku;

TEST_CASE("the grader agrees with the beginner generator") {
  for (const Level level : {Level::gentle, Level::easy}) {
    std::set<Board> solutions;
    std::set<int> ratings;
    for (int seed = 0; seed < 40; ++seed) {
      const Puzzle puzzle = generate_beginner(level, seed);
      ratings.insert(check_dealt(puzzle, level).rating);
      solutions.insert(puzzle.solution());
    }
    CHECK(solutions.size() == 40);
    CHECK(ratings == (level == Level::gentle ? std::set{12} : std::set{12, 15}));
    CHECK(generate(level, 7) == generate_beginner(level, 7));
  }
}

TEST_CASE("what is gentle on every path is gentle to the grader in any shuffle") {
  Random random(1);
  int gentle = 0;
  for (int round = 0; round < 30; ++round) {
    const Board clues = random_clues(random, 43);
    if (!is_gentle_on_every_path(*Puzzle::from(clues))) continue;
    ++gentle;
    for (int shuffle = 0; shuffle < 10; ++shuffle) CHECK(is_gentle(Shuffle::any(random)(clues)));
  }
  CHECK((gentle > 0 && gentle < 30));
}

TEST_CASE("Medium to Master are in their bands, and not all in one part") {
  for (const Level level : {Level::medium, Level::hard, Level::expert, Level::master}) {
    std::set<int> parts;
    for (int seed = 0; seed < 4; ++seed) {
      const int rating = check_dealt(generate(level, seed), level).rating;
      REQUIRE(band_of(level).contains(rating));
      parts.insert(band_of(level).part_of(rating));
    }
    CHECK(parts.size() > 1);
  }
}

TEST_CASE("a seed gives one puzzle, and other levels another solution") {
  CHECK(generate(Level::medium, 9) == generate(Level::medium, 9));
  CHECK(generate(Level::gentle, 9).solution() != generate(Level::easy, 9).solution());
}

TEST_CASE("digging leaves one solution, and no pair of clues to spare") {
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    const Board clues = random_clues(random);
    CHECK(count_solutions(clues) == 1);
    for (int cell = 0; cell <= 40; ++cell) {
      Board fewer = clues;
      fewer[cell] = fewer[80 - cell] = 0;
      if (fewer != clues) CHECK(count_solutions(fewer) == 2);
    }
  }
}
