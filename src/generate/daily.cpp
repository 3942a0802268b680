#include "generate/daily.hpp"

#include "generate/daily_2026.hpp"

namespace sudoku {
namespace {

struct Recipe {
  int first_day;
  Board (*clues)(int day, Level level);
};

// By first day. Never change or remove one: add another that starts on a day still to come.
constexpr std::array recipes{Recipe{daily_2026::first_day, daily_2026::clues}};
static_assert(recipes.front().first_day == first_daily_day);

}  // namespace

Puzzle daily_puzzle(int day, Level level) {
  if (day < first_daily_day) day = first_daily_day;
  auto recipe = recipes.rbegin();
  while (recipe->first_day > day) ++recipe;
  return *Puzzle::from(recipe->clues(day, level));
}

}  // namespace sudoku
