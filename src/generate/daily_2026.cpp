#include "generate/daily_2026.hpp"

#include "generate/dig.hpp"
#include "generate/shuffle.hpp"

namespace sudoku::daily_2026 {
namespace {

// For each level and slot, the number of a draw that is in the level's band.
constexpr std::uint8_t chosen_draws[all_levels.size()][slots]{
#include "generate/daily_2026_draws.inc"
};

// Each use of random numbers has its own seed.
enum class Use : std::uint8_t { draw, shuffle };

Random random_for(Use use, Level level, int number) {
  const auto stream = static_cast<std::uint64_t>(use) * 8 + static_cast<std::uint64_t>(level);
  return Random(Random(stream << 32 | static_cast<std::uint32_t>(number)).next());
}

}  // namespace

Board draw(Level level, int slot, int number) {
  Random random = random_for(Use::draw, level, slot * draws + number);
  return random_clues(random, level == Level::gentle ? 45 : level == Level::easy ? 33 : 0);
}

Board shuffled_for(int day, Level level, const Board& drawn) {
  Random random = random_for(Use::shuffle, level, day);
  return Shuffle::keeping_half_turn(random)(drawn);
}

Board clues(int day, Level level) {
  const int slot = (day - first_day) % slots;
  return shuffled_for(day, level, draw(level, slot, chosen_draws[static_cast<int>(level)][slot]));
}

}  // namespace sudoku::daily_2026
