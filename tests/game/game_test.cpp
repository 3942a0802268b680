#include <catch2/catch_test_macros.hpp>

#include "game/mistakes.hpp"
#include "support/games.hpp"

using namespace sudoku;
using namespace sudoku::test;
constexpr auto undo = Record::Kind::undo;
constexpr auto redo = Record::Kind::redo;

TEST_CASE("any moves, then as many undos, give the start; as many redos, the end") {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Game game = easy_game();
    for (int count = 0; count < 60; ++count) play(game, random_move(game, random));
    const Position end = game.position();
    for (int count = 0; count < 60; ++count) record(game, undo);
    REQUIRE(game.position() == Position(easy_givens));
    for (int count = 0; count < 60; ++count) record(game, redo);
    REQUIRE(game.position() == end);
  }
}

TEST_CASE("a digit and the notes that it cleared are one undo step, which names the digit's square") {
  Game game = easy_game();
  note(game, 0, 9);
  note(game, 80, 9);
  enter(game, 2, 9);
  CHECK(game.position().marks(Cell(0)).empty());
  CHECK(game.position().marks(Cell(80)).contains(Digit(9)));
  CHECK(record(game, undo) == Cell(2));
  CHECK(game.position().marks(Cell(0)).contains(Digit(9)));
  CHECK(game.digits()[2] == 0);
}

TEST_CASE("a new move ends what could be redone") {
  Game game = easy_game();
  enter(game, 0, 4);
  record(game, undo);
  CHECK(game.can_redo());
  enter(game, 2, 9);
  CHECK_FALSE(game.can_redo());
}

TEST_CASE("no record changes a clue") {
  Game game = easy_game();
  play(game, {{Cell(1), Layer::digit, 3}, {Cell(1), Layer::notes, 3}});
  CHECK(game.position() == Position(easy_givens));
  CHECK_FALSE(game.can_undo());
}

TEST_CASE("notes that are kept up always equal the candidates") {
  Random random(1);
  Game game = easy_game();
  play(game, fill_notes(game));
  for (int count = 0; count < 100; ++count) {
    const Cell cell(random.below(81));
    play(game, random.below(3) == 0 && game.digits()[cell] != 0
                   ? erase(game, CellSet::of(cell), NoteCare::keep_up)
                   : enter_digit(game, cell, Digit(1 + random.below(9)), NoteCare::keep_up));
    REQUIRE(fill_notes(game).empty());
  }
}

TEST_CASE("erasing takes the entry, then the marks, then the colour") {
  Game game = easy_game();
  const CellSet both = CellSet::of(Cell(0)) | CellSet::of(Cell(80));
  enter(game, 0, 4);
  note(game, 80, 6);
  play(game, toggle_colour(game, both, 2));
  CHECK(erase(game, both, NoteCare::clear) == Move{{Cell(0), Layer::digit, 0}});
  play(game, erase(game, both, NoteCare::clear));
  CHECK(erase(game, both, NoteCare::clear) == Move{{Cell(80), Layer::notes, 0}});
  play(game, erase(game, both, NoteCare::clear));
  play(game, erase(game, both, NoteCare::clear));
  CHECK(game.position() == Position(easy_givens));
}

TEST_CASE("going back to the first mistake skips mended ones, and one redo returns") {
  Game game = easy_game();
  enter(game, 0, 5);
  enter(game, 0, 4);
  const Position before = game.position();
  enter(game, 2, 7);
  enter(game, 3, 7);
  enter(game, 2, 2);
  enter(game, 6, 8);
  const Position after = game.position();
  const auto mistake = first_mistake(game);
  REQUIRE(mistake);
  CHECK(mistake->cell == Cell(2));
  record(game, undo, {}, mistake->moves_back);
  CHECK(game.position() == before);
  CHECK_FALSE(first_mistake(game));
  record(game, redo);
  CHECK(game.position() == after);
  CHECK(game.mistakes() == 4);
}

TEST_CASE("going back to the first mistake lands on the last board with no wrong digit") {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Game game = easy_game();
    for (int count = 0; count < 12; ++count) {
      const Cell cell(random.below(9));
      enter(game, cell, random.below(3) != 0 ? game.puzzle().solution()[cell] : 1 + random.below(9));
    }
    const auto mistake = first_mistake(game);
    REQUIRE(mistake.has_value() == !wrong_entries(game).empty());
    if (!mistake) continue;
    REQUIRE(game.is_wrong(*oldest_wrong_entry(game)));
    for (int step = 1; step < mistake->moves_back; ++step) {
      record(game, undo);
      REQUIRE_FALSE(wrong_entries(game).empty());
    }
    REQUIRE(wrong_entries(game) == CellSet::of(mistake->cell));
    REQUIRE(game.digits()[mistake->cell] == mistake->digit);
    record(game, undo);
    REQUIRE(wrong_entries(game).empty());
  }
}

TEST_CASE("only a true note that was written and then removed counts as dropped") {
  Game game = easy_game();
  note(game, 0, 5);
  CHECK(dropped_true_notes(game).empty());
  note(game, 0, 4);
  note(game, 0, 4);
  CHECK(dropped_true_notes(game) == CellSet::of(Cell(0)));
  play(game, erase(game, CellSet::of(Cell(0)), NoteCare::clear));
  note(game, 0, 5);
  CHECK(dropped_true_notes(game).empty());
}
