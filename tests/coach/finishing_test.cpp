#include <algorithm>

#include "coach/support.hpp"
#include "game/mistakes.hpp"
#include "logic/technique.hpp"
#include "sudoku/generate/generate.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Leaves right and wrong entries, partial notes, and notes written and removed.
void meddle(Game& game, Random& random, int count) {
  for (; count > 0 && !game.solved(); --count) {
    const int cell = random.below(81);
    const int truth = game.puzzle().solution()[cell];
    const int choice = random.below(12);
    if (choice == 0) enter(game, cell, truth);
    if (choice == 1) note(game, cell, truth);
    if (choice == 2) record(game, Record::Kind::undo);
    if (choice > 2 && choice < 8) note(game, cell, 1 + random.below(9));
    if (choice >= 8) play(game, random_move(game, random));
  }
}

void finish_by_hints(Level level, std::uint64_t seed) {
  INFO(name_of(level) << " " << seed);
  Random random(seed);
  Game game = game_of(generate(level, seed).givens());
  const int interruption = seed % 3 == 0 ? -1 : random.below(30);
  if (seed % 3 != 0) meddle(game, random, 30);
  for (int count = 0; !game.solved(); ++count) {
    REQUIRE(count < 1000);
    const coach::Player player{seed % 2 == 0 ? std::optional(Cell(random.below(81))) : std::nullopt,
                               static_cast<NoteCare>(seed / 6 % 3)};
    const bool astray = !wrong_entries(game).empty() || !dropped_true_notes(game).empty();
    const Hint hint = coach::advise(game, player);
    check_words(hint);
    // Without a technique it is a correction, or a digit given away.
    REQUIRE(hint.technique.empty() == astray);
    if (!astray && level <= Level::easy) {
      REQUIRE(technique_named(hint.technique) <= Technique::hidden_single);
      REQUIRE(written(hint.pages[why_page], "note").empty());
    }
    const Position before = game.position();
    const int mistakes = game.mistakes();
    play(game, hint.move);
    REQUIRE(game.position() != before);
    REQUIRE(game.mistakes() == mistakes);
    REQUIRE(std::ranges::none_of(all_cells, [&](Cell cell) {
      return game.position().marks(cell, Layer::ruled_out).contains(Digit(game.puzzle().solution()[cell]));
    }));
    if (!astray) REQUIRE(dropped_true_notes(game).empty());
    if (count == interruption) meddle(game, random, 10);
  }
}

}  // namespace

TEST_CASE("hints alone finish a dealt puzzle, whatever the player has done to it") {
  for (const Level level : all_levels) {
    for (int seed = 0; seed < 3; ++seed) finish_by_hints(level, seed);
  }
}

TEST_CASE("hints alone finish thousands of dealt puzzles", "[.thousands]") {
  for (const Level level : all_levels) {
    for (int seed = 0; seed < 500; ++seed) finish_by_hints(level, seed);
  }
}
