#include "sudoku/logic/grade.hpp"

#include "logic/find_level.hpp"
#include "logic/gentle.hpp"
#include "logic/ladder.hpp"

namespace sudoku {
namespace {

Level level_of(int rating, const Board& givens) {
  const bool gentle = rating <= base_rating(Technique::hidden_single) && is_gentle(givens);
  return gentle ? Level::gentle : level_of_rating(rating);
}

}  // namespace

Level find_level(const Board& givens) {
  const std::optional<Rating> hardest = rate(Grid(givens), lowest_master - 1);
  return hardest ? level_of(hardest->rating, givens) : Level::master;
}

Grade grade(const Puzzle& puzzle) {
  const std::optional<Rating> hardest = rate(Grid(puzzle.givens()));
  if (!hardest) return {top_rating, Level::master, "none", true};
  return {hardest->rating, level_of(hardest->rating, puzzle.givens()),
          hardest->rating == 0 ? "none" : name_of(hardest->technique), false};
}

}  // namespace sudoku
