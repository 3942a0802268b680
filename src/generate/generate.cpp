#include "sudoku/generate/generate.hpp"

#include <optional>

#include "generate/band.hpp"
#include "generate/beginner.hpp"
#include "generate/dig.hpp"
#include "generate/solved_grid.hpp"
#include "logic/ladder.hpp"

namespace sudoku {
namespace {

// Bounds the work. One try in twenty or more is in the band, so all miss less than once in 10^44.
constexpr int most_tries = 2000;

}  // namespace

Puzzle generate(Level level, std::uint64_t seed) {
  if (level <= Level::easy) return generate_beginner(level, seed);
  const Band band = band_of(level);
  Random random = random_for(level, seed);
  const int part = random.below(Band::parts);

  std::optional<Board> in_band;
  Board clues{};
  for (int tries = 0; tries < (in_band ? band.patience : most_tries); ++tries) {
    clues = random_clues(random);
    // Once there is a puzzle to fall back on, nothing above the part is worth rating.
    const auto hardest = rate(Grid(clues), in_band ? band.bounds[part + 1] - 1 : band.highest());
    if (!hardest || !band.contains(hardest->rating) || count_filled(clues) > most_clues) continue;
    const bool on_target = band.part_of(hardest->rating) == part;
    if (on_target || !in_band) in_band = clues;
    if (on_target) break;
  }
  return *Puzzle::from(in_band.value_or(clues));
}

}  // namespace sudoku
