// Two phones that played one game apart, and whose logs then meet.

#include <catch2/catch_test_macros.hpp>

#include "game/saved_game.hpp"
#include "support/games.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Two copies of a game on one clock.
struct Apart {
  Game one = easy_game();
  Game other = easy_game();
  Stamp now = 2000;

  void add(Game& game, Record record) {
    record.stamp = now += 1000;
    game.append(std::move(record));
  }
  void put(Game& game, int cell, int digit) {
    add(game,
        {.kind = Record::Kind::move, .move = enter_digit(game, Cell(cell), Digit(digit), NoteCare::clear)});
  }
  /// The union, by way of the saved form.
  Game met() const {
    return *restore(
        *read_stored<SavedGame>(to_json(SavedGame{one.header(), united(one.log(), other.log())})));
  }
};

}  // namespace

TEST_CASE("an undo takes back its own move, and a redo brings it back, whatever another phone did between") {
  Apart apart;
  apart.put(apart.one, 0, 4);
  apart.put(apart.other, 2, 9);
  apart.add(apart.one, apart.one.undoing(1));
  CHECK(apart.met().digits() == apart.other.digits());
  apart.put(apart.other, 3, 7);
  apart.add(apart.one, apart.one.redoing());
  CHECK(to_line(apart.met().digits()).starts_with("469752"));
}

TEST_CASE("a move that both phones made stands while either holds to it") {
  for (const bool first_undoes : {true, false}) {
    Apart apart;
    apart.put(apart.one, 0, 4);
    apart.put(apart.other, 0, 4);
    Game& undoer = first_undoes ? apart.one : apart.other;
    Game& keeper = first_undoes ? apart.other : apart.one;
    apart.add(undoer, undoer.undoing(1));
    CHECK(apart.met().digits()[0] == 4);
    apart.add(keeper, keeper.undoing(1));
    CHECK(apart.met().digits()[0] == 0);
  }
}

TEST_CASE("phones that work on different squares lose nothing to each other's undos") {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Apart apart;
    for (int count = 0; count < 60; ++count) {
      const int side = random.below(2);
      Game& game = side == 0 ? apart.one : apart.other;
      const int choice = random.below(5);
      if (choice == 0 && game.can_undo()) {
        apart.add(game, game.undoing(1 + random.below(static_cast<int>(game.moves().size()))));
      } else if (choice == 1 && game.can_redo()) {
        apart.add(game, game.redoing());
      } else {
        apart.put(game, 2 * random.below(10) + side, 1 + random.below(9));
      }
    }
    const Game met = apart.met();
    CAPTURE(seed);
    for (const Cell cell : all_cells)
      REQUIRE(met.digits()[cell] == (cell % 2 == 0 ? apart.one : apart.other).digits()[cell]);
  }
}

TEST_CASE("an undo that names no move takes back the latest, as the first release did") {
  Apart apart;
  apart.put(apart.one, 0, 4);
  apart.put(apart.other, 2, 9);
  apart.put(apart.one, 2, 9);
  apart.add(apart.one, {.kind = Record::Kind::undo});
  CHECK(to_line(apart.met().digits()).starts_with("46..52"));
}

TEST_CASE("once the logs have met, one undo takes back a move that both phones made") {
  Apart apart;
  for (Game* game : {&apart.one, &apart.other}) {
    apart.put(*game, 0, 5);
    apart.put(*game, 2, 9);
  }
  Game met = apart.met();
  apart.add(met, met.undoing(1));
  CHECK(to_line(met.digits()).starts_with("56..52"));
  apart.add(met, met.undoing(1));
  CHECK(met.digits() == easy_givens);
  apart.add(met, met.redoing());
  CHECK(met.digits()[0] == 5);
}
