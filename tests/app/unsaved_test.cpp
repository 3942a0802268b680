// Play while both stores are full.

#include <catch2/catch_test_macros.hpp>

#include "support/exchanges.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

void fill_stores(Phone& phone) {
  phone.local_works = false;
  phone.database_full = true;
}

bool warns(const Tab& tab) { return english(view(tab.state).page).contains("Not saved"); }

}  // namespace

TEST_CASE("a warning stays in sight for as long as moves are not saved") {
  Phone phone;
  Tab& tab = phone.open();
  fill_stores(phone);
  for (int move = 0; move < 2; ++move) {
    tab.play(1);
    CHECK(tab.message().contains("not saved"));
  }
  CHECK(tab.game().moves().size() == 2);
  tab.press("pause");
  CHECK(tab.message().contains("not saved"));
  tab.press("hint");
  CHECK(warns(tab));
  tab.press("menu");
  CHECK(tab.shown().contains("not saved"));
  phone.database_full = false;
  tab.wait(3000);
  CHECK(tab.shown().contains("saved now"));
  CHECK_FALSE(warns(tab));
}

TEST_CASE("all that was refused is saved once either store has room") {
  for (const bool database : {true, false}) {
    for (int trigger = 0; trigger < 3; ++trigger) {
      CAPTURE(database, trigger);
      Phone phone;
      Tab& tab = phone.open();
      fill_stores(phone);
      tab.play(24);
      const Position first = tab.game().position();
      tab.press("set", "theme:dark");
      tab.press("start", "easy");
      tab.play(24);
      (database ? phone.database_full : phone.local_works) = !database;
      if (trigger == 0) tab.play(3);
      if (trigger == 1) tab.wait(4000);
      if (trigger == 2) tab.send(VisibilityChanged{false});
      const Position second = tab.game().position();

      Tab& later = phone.reopen();
      CHECK(later.game().position() == second);
      CHECK(later.state.settings.is(Setting::theme, "dark"));
      later.press("previous-game");
      CHECK(later.game().position() == first);
    }
  }
}

TEST_CASE("a game that is not saved can be left and taken up again") {
  Phone phone;
  Tab& tab = phone.open();
  fill_stores(phone);
  tab.play(24);
  const Game game = tab.game();
  tab.press("start", "easy");
  tab.press("undo");
  CHECK(tab.game() == game);
}

TEST_CASE("a backup holds what the stores have refused") {
  Phone phone;
  Tab& tab = phone.open();
  fill_stores(phone);
  tab.play(24);
  const Position first = tab.game().position();
  const Stamp first_id = tab.game().header().id;
  tab.press("start", "easy");
  tab.play(5);
  const std::string backup = Exchanges(tab).press("copy-games");

  Phone other;
  other.now.wall += 60'000;
  Tab& restored = other.open();
  Exchanges(restored).offer(backup);
  CHECK(restored.game() == tab.game());
  restored.press("games");
  restored.press("resume-game", first_id);
  CHECK(restored.game().position() == first);
}

TEST_CASE("with both stores blocked, a backup still holds the moves, and owns up to its gaps") {
  Phone phone;
  Tab& tab = phone.open();
  phone.local_works = phone.database_works = false;
  tab.play(3);
  const std::string backup = Exchanges(tab).press("copy-games");
  CHECK(english(tab.state.notice).contains("lacks"));
  Phone other;
  other.now.wall += 60'000;
  Tab& restored = other.open();
  Exchanges(restored).offer(backup);
  CHECK(restored.game() == tab.game());
}

TEST_CASE("a tab's retry never writes its old copy of another tab's moves over newer ones") {
  Phone phone;
  Tab& playing = phone.open();
  Tab& idle = phone.open();
  phone.local_works = false;
  playing.play(2);
  phone.database_full = true;
  idle.send(VisibilityChanged{true});
  const State frozen = idle.state;
  playing.play(3);
  phone.database_full = false;
  playing.wait(4000);
  idle.state = frozen;
  idle.send(VisibilityChanged{false});
  CHECK(phone.reopen().game().moves().size() == 5);
}

TEST_CASE("a game can be deleted to make room") {
  Phone phone;
  Tab& tab = phone.open();
  tab.play(2);
  const Stamp id = tab.game().header().id;
  tab.press("start", "easy");
  fill_stores(phone);
  tab.play(1);
  tab.press("games");
  tab.press("delete-game", id);
  const std::string in_key = '/' + std::to_string(id);
  CHECK(std::ranges::none_of(phone.database, [&](const auto& item) { return item.first.contains(in_key); }));
}

TEST_CASE("a turn saves in one transaction, ahead of all that it reads") {
  Phone phone;
  State state = phone.open().state;
  const Outcome outcome = update(state, Press{"start", "easy"}, phone.now);
  CHECK(std::holds_alternative<Save>(outcome.effects.front()));
  CHECK(std::ranges::count(outcome.effects, outcome.effects.front().index(), &Effect::index) == 1);
}
