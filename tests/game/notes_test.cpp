#include <catch2/catch_test_macros.hpp>

#include "game/mistakes.hpp"
#include "support/games.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

void rub_out(Game& game, int cell, NoteCare care = NoteCare::clear) {
  play(game, erase(game, CellSet::of(Cell(cell)), care));
}

bool noted(const Game& game, int cell, int digit) {
  return game.position().marks(Cell(cell)).contains(Digit(digit));
}

}  // namespace

TEST_CASE("digits that are entered, overwritten and erased in any order leave every mark as it was") {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const auto care = seed % 3 == 0 ? NoteCare::none : NoteCare::clear;
    Game game = easy_game();
    const auto near = [&] { return Cell(random.below(27)); };
    for (int count = 0; count < 80; ++count) {
      const Layer layer = count % 4 == 0 ? Layer::centre : Layer::notes;
      play(game, toggle_mark(game, CellSet::of(near()), layer, Digit(1 + random.below(4))));
    }
    const Position marked = game.position();
    for (int count = 0; count < 30; ++count) {
      const Cell cell = near();
      if (game.digits()[cell] != 0 && random.below(2) == 0) {
        rub_out(game, cell, care);
      } else {
        play(game, enter_digit(game, cell, Digit(1 + random.below(4)), care));
      }
    }
    while (game.digits() != easy_givens) {
      if (const Cell cell = near(); game.digits()[cell] != 0) rub_out(game, cell, care);
    }
    CAPTURE(seed);
    REQUIRE(game.position() == marked);
  }
}

TEST_CASE("overwriting a slip brings back the note that it cleared, and nothing is held against the player") {
  Game game = easy_game();
  for (const int digit : {4, 5}) note(game, 0, digit);
  enter(game, 2, 4);
  CHECK_FALSE(noted(game, 0, 4));
  enter(game, 2, 9);
  CHECK(noted(game, 0, 4));
  CHECK(dropped_true_notes(game).empty());
}

TEST_CASE("a note stays away while another digit rules it out") {
  Game game = easy_game();
  note(game, 0, 4);
  enter(game, 2, 4);
  enter(game, 3, 4);
  rub_out(game, 2);
  CHECK_FALSE(noted(game, 0, 4));
  rub_out(game, 3);
  CHECK(noted(game, 0, 4));
}

TEST_CASE("no note from before a restart comes back") {
  Game game = easy_game();
  note(game, 0, 4);
  note(game, 2, 7);
  enter(game, 2, 4);
  play(game, restart(game, NoteCare::clear));
  enter(game, 2, 4);
  rub_out(game, 2);
  CHECK(game.position() == Position(easy_givens));
}

TEST_CASE("the game never fills in a note that the player ruled out") {
  Game game = easy_game();
  play(game, fill_notes(game));
  REQUIRE(game.position().marks(Cell(3)).size() > 2);
  note(game, 3, 4);
  const Position thinned = game.position();
  CHECK(fill_notes(game).empty());
  for (const int cell : {0, 3}) {
    play(game, enter_digit(game, Cell(cell), Digit(4), NoteCare::keep_up));
    rub_out(game, cell, NoteCare::keep_up);
    CHECK(game.position() == thinned);
  }

  SECTION("unless she wipes the square") {
    rub_out(game, 3);
    play(game, fill_notes(game));
    CHECK(noted(game, 3, 4));
  }
}

TEST_CASE("tidying the notes around a wrong digit rules nothing out") {
  Game game = easy_game();
  play(game, fill_notes(game));
  play(game, enter_digit(game, Cell(3), Digit(4), NoteCare::none));
  note(game, 0, 4);
  rub_out(game, 3, NoteCare::none);
  play(game, fill_notes(game));
  CHECK(noted(game, 0, 4));
}

TEST_CASE("a restart forgets what was ruled out") {
  Game game = easy_game();
  for (const int digit : {5, 4, 4}) note(game, 0, digit);
  enter(game, 2, 5);
  play(game, restart(game, NoteCare::clear));
  play(game, fill_notes(game));
  CHECK(noted(game, 0, 4));
}
