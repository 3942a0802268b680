#include "sudoku/logic/grade.hpp"

#include "logic/find_level.hpp"
#include "logic/ladder.hpp"
#include "logic/singles.hpp"

namespace sudoku {
namespace {

constexpr int lowest_master = 70;

Level level_of(int rating, const Board& givens) {
  if (rating <= 15) return rating <= 12 && is_gentle(givens) ? Level::gentle : Level::easy;
  if (rating < 30) return Level::medium;
  if (rating < 45) return Level::hard;
  return rating < lowest_master ? Level::expert : Level::master;
}

}  // namespace

Level find_level(const Board& givens) {
  const std::optional<Rating> hardest = rate(givens, lowest_master - 1);
  return hardest ? level_of(hardest->rating, givens) : Level::master;
}

Grade grade(const Puzzle& puzzle) {
  const std::optional<Rating> hardest = rate(puzzle.givens());
  if (!hardest) return {top_rating, Level::master, "none", true};
  return {hardest->rating, level_of(hardest->rating, puzzle.givens()),
          hardest->rating == 0 ? "none" : name_of(hardest->technique), false};
}

}  // namespace sudoku
