#include "sudoku/generate/generate.hpp"

#include <optional>

#include "generate/beginner.hpp"
#include "generate/dig.hpp"
#include "generate/solved_grid.hpp"
#include "logic/ladder.hpp"

namespace sudoku {
namespace {

// A level's ratings, in tenths, cut into parts: each runs from one bound to just below the next.
// Chance alone would deal the same one or two techniques in most games, so each seed aims at one part.
struct Band {
  std::array<int, 5> bounds;
  // How many puzzles to try for the part before any in the band will do.
  int patience;
};

constexpr std::array<Band, 4> bands{{
    {{17, 20, 23, 26, 29}, 100},
    {{30, 32, 42, 44, 45}, 200},
    {{45, 46, 56, 65, 70}, 100},
    {{70, 72, 73, 80, 85}, 50},
}};

constexpr int most_clues = 39;
// One try in twenty or more is in the band, so this is a bound on the work, never met in practice.
constexpr int most_tries = 2000;

}  // namespace

Puzzle generate(Level level, std::uint64_t seed) {
  if (level <= Level::easy) return generate_beginner(level, seed);
  const Band& band = bands[static_cast<int>(level) - static_cast<int>(Level::medium)];
  Random random = random_for(level, seed);
  const int part = random.below(4);

  std::optional<Board> in_band;
  Board clues{};
  for (int tries = 0; tries < (in_band ? band.patience : most_tries); ++tries) {
    clues = random_minimal_clues(random);
    const auto hardest = rate(clues, (in_band ? band.bounds[part + 1] : band.bounds.back()) - 1);
    if (!hardest || hardest->rating < band.bounds.front() || count_filled(clues) > most_clues) continue;
    in_band = clues;
    if (hardest->rating >= band.bounds[part] && hardest->rating < band.bounds[part + 1]) break;
  }
  return *Puzzle::from(in_band.value_or(clues));
}

}  // namespace sudoku
