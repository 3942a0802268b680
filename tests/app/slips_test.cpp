// A slip, or an interruption, costs the player nothing.

#include <catch2/catch_test_macros.hpp>

#include "support/exchanges.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Its first row is solved by 397841562.
Tab& open_slip_puzzle(Phone& phone) {
  return phone.open("#p=300041560600057409700000000009500700000070000007003100000000004102490006075320001");
}

bool has_look(const Tab& tab, int cell, Look look) {
  return view(tab.state).page.grid->squares[cell].has(look);
}

constexpr int r1c2 = 1;
constexpr int r1c3 = 2;
constexpr int r5c6 = 41;

}  // namespace

TEST_CASE("erasing a slip brings back the note that it cleared, also after a reload") {
  Phone phone;
  Tab& first = open_slip_puzzle(phone);
  first.press("notes");
  for (const int digit : {2, 8, 9}) first.enter(r1c2, digit);
  first.press("notes");
  const Position noted = first.game().position();
  first.enter(r1c3, 9);
  Tab& tab = phone.reopen();
  tab.press("square", r1c3);
  tab.press("erase");
  CHECK(tab.game().position() == noted);
  tab.press("check");
  CHECK(tab.message() == "Everything so far is right.");
}

TEST_CASE("going back to the first mistake leaves no wrong digit, and names it") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  tab.enter(r1c2, 3);
  tab.enter(r5c6, 4);
  tab.enter(r1c2, 9);
  tab.press("check");
  tab.press("first-mistake");
  CHECK(tab.game().digits() == tab.game().puzzle().givens());
  CHECK(tab.message().contains("3 in row 1, column 2"));
}

TEST_CASE("Show where keeps each mark until its square is mended, and adds none") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  tab.enter(r1c2, 3);
  tab.enter(r5c6, 4);
  tab.press("check");
  tab.press("check-where");
  tab.enter(r1c2, 9);
  CHECK_FALSE(has_look(tab, r1c2, Look::wrong));
  CHECK(has_look(tab, r5c6, Look::wrong));
  tab.enter(r1c3, 2);
  CHECK_FALSE(has_look(tab, r1c3, Look::wrong));
  tab.press("square", r5c6);
  tab.press("erase");
  CHECK_FALSE(view(tab.state).has_card);
}

TEST_CASE("Undo returns to a game that was only studied") {
  Phone phone;
  Tab& tab = phone.open();
  tab.play(1);
  const Stamp played = tab.game().header().id;
  tab.press("start", "hard");
  const Stamp studied = tab.game().header().id;
  SECTION("looked at") { tab.wait(4000); }
  SECTION("tapped") { tab.press("square", 0); }
  SECTION("asked about") { tab.press("hint"); }
  tab.press("start", "easy");
  tab.press("undo");
  CHECK(tab.game().header().id == studied);
  tab.press("undo");
  CHECK(tab.game().header().id == played);
}

TEST_CASE("a game that was studied for long is kept in My games") {
  Phone phone;
  Tab& tab = phone.open();
  const Stamp studied = tab.game().header().id;
  tab.wait(31'000);
  tab.press("start", "easy");
  tab.press("games");
  tab.press("resume-game", studied);
  CHECK(tab.game().header().id == studied);
}

TEST_CASE("a game that was left and taken up again does not reopen as it was before that") {
  Phone phone;
  Tab& tab = phone.open();
  tab.play(1);
  tab.press("notes");
  tab.press("start", "easy");
  tab.press("undo");
  CHECK(phone.reopen().state.play.pen == Pen::digit);
}

TEST_CASE("a game reopens with its notes mode, its square and its pause") {
  Phone phone;
  Tab& tab = phone.open();
  tab.press("notes");
  tab.press("square", 40);
  SECTION("left for a moment") { tab.wait(1000); }
  SECTION("hidden") { tab.send(VisibilityChanged{false}); }
  Tab& later = phone.reopen();
  CHECK(later.state.play.pen == Pen::notes);
  CHECK(later.state.play.cursor == Cell(40));
  later.press("pause");
  Tab& paused = phone.reopen();
  CHECK(paused.state.play.paused);

  CHECK(view(paused.state).back_steps == 1);
  CHECK(paused.send(Back{}));
  CHECK_FALSE(paused.state.play.paused);
  CHECK(view(paused.state).back_steps == 0);
  paused.press("start", "easy");
  CHECK(phone.reopen().state.play.pen == Pen::digit);
}

TEST_CASE("automatic notes reach a game that was begun without them") {
  Phone phone;
  Tab& tab = phone.open();
  tab.play(1);
  tab.press("start", "easy");
  tab.press("set", "expert:on");
  tab.press("set", "autoNotes:on");
  tab.press("undo");
  REQUIRE(tab.game().header().level == Level::gentle);
  const Cell cell = tab.empty_square();
  CHECK(tab.game().position().marks(cell) == tab.game().position().candidates(cell));
}

TEST_CASE("Find's shading ends with Find") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  tab.press("set", "expert:on");
  tab.press("find");
  tab.press("digit", 9);
  REQUIRE(has_look(tab, r1c2, Look::same));
  SECTION("put down") { tab.press("find"); }
  SECTION("swapped for another tool") { tab.press("notes"); }
  SECTION("switched off") { tab.press("set", "expert:off"); }
  CHECK_FALSE(has_look(tab, r1c2, Look::same));
}

TEST_CASE("Shift with the number pad makes a note, as each system reports it") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  tab.press("square", r1c2);
  tab.send(Key{.key = "2", .code = "Numpad2", .shift = true});
  tab.send(Key{.key = "ArrowUp", .code = "Numpad8", .shift = true, .num_lock = true});
  tab.send(Key{.key = "PageUp", .code = "Numpad9", .num_lock = true});
  CHECK(tab.game().position().marks(Cell(r1c2)).bits() == 0b110000010);
  tab.send(Key{.key = "ArrowRight", .code = "Numpad6"});
  tab.send(Key{.key = "8", .code = "Numpad8", .num_lock = true});
  CHECK(tab.game().digits()[r1c3] == 8);
}

TEST_CASE("with the number first") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  tab.press("set", "entry:digit");
  tab.press("digit", 9);

  SECTION("a tap under a card writes nothing") {
    SECTION("a hint") { tab.press("hint"); }
    SECTION("a hint that is opened again") {
      tab.press("hint");
      tab.press("square", 0);
      tab.press("digit", 9);
      tab.press("hint");
    }
    SECTION("a hint that comes after the number was chosen") {
      phone.worker = Phone::Worker::slow;
      tab.press("hint");
      tab.press("digit", 9);
      tab.finish_jobs();
    }
    SECTION("the whole solution") { tab.press("walkthrough"); }
    tab.press("square", r1c2);
    CHECK_FALSE(tab.game().touched());
  }
  SECTION("a second tap takes the number out") {
    tab.press("square", r1c2);
    tab.press("square", r1c2);
    CHECK(tab.game().digits()[r1c2] == 0);
    CHECK(tab.state.play.held == 9);
  }
  SECTION("a finished number is put down") {
    for (const Cell cell : all_cells) {
      if (tab.game().is_given(cell) || tab.game().puzzle().solution()[cell] != 9) continue;
      CHECK(tab.state.play.held == 9);
      tab.press("square", cell);
    }
    CHECK(tab.state.play.held == 0);
  }
}

TEST_CASE("a hint counts once however often it is opened, and the next counts again") {
  Phone phone;
  Tab& tab = open_slip_puzzle(phone);
  for (int count = 0; count < 3; ++count) {
    tab.press("hint");
    tab.press("hint-close");
  }
  Tab& later = phone.reopen();
  for (const char* name : {"hint", "hint-next", "hint-next"}) later.press(name);
  CHECK(later.game().hints() == 1);
  later.press("hint");
  CHECK(later.game().hints() == 2);
}

TEST_CASE("a clock that was once set ahead misdates no later game") {
  Phone phone;
  const std::int64_t today = phone.now.wall;
  phone.now.wall += 400LL * 86'400'000;
  phone.open().play(1);
  phone.now.wall = today;
  Tab& tab = phone.reopen();
  tab.press("start", "easy");
  CHECK(summarise(tab.game()).date - today < 1000);
  tab.play(1);
  CHECK(read_stored<Summary>(to_json(summarise(phone.reopen().game())))->date - today < 1000);
}

TEST_CASE("a restore takes each setting from the phone that chose it last") {
  Phone old_phone;
  Tab& old_tab = old_phone.open();
  for (const char* choice : {"theme:dark", "counts:on", "leftHanded:on"}) old_tab.press("set", choice);
  const std::string backup = Exchanges(old_tab).press("copy-games");

  Phone phone;
  phone.now.wall += 60'000;
  for (const char* choice : {"theme:light", "counts:on", "counts:off", "clock:off"})
    phone.reopen().press("set", choice);
  Exchanges(phone.reopen()).offer(backup);
  const Settings settings = phone.reopen().state.settings;
  CHECK(settings.on(Setting::left_handed));
  CHECK(settings.is(Setting::theme, "light"));
  CHECK_FALSE(settings.on(Setting::counts));
  CHECK_FALSE(settings.on(Setting::clock));
}
