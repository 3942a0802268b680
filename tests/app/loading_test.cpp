#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/phone.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

const std::string late_link =
    "#p=300041560600057409700000000009500700000070000007003100000000004102490006075320001";

bool shows_late_link(const Tab& tab) {
  std::string clues = to_line(tab.game().header().givens);
  std::ranges::replace(clues, '.', '0');
  return late_link.ends_with(clues);
}

bool address_cleared(const Tab& tab) {
  return std::ranges::any_of(
      tab.effects, [](const Effect& effect) { return std::holds_alternative<ClearAddress>(effect); });
}

}  // namespace

TEST_CASE("a link outlives failed downloads, and stays in the address until its puzzle is on the board") {
  Phone phone;
  phone.downloads_slow = true;
  phone.worker = Phone::Worker::slow;
  Tab& tab = phone.open(late_link);
  tab.send(ExtrasLoaded{.done = false});
  CHECK(tab.message() == "Your link will open as soon as there is a connection.");
  tab.play(1);
  tab.send(ExtrasLoaded{.done = false});
  CHECK(tab.message().empty());

  tab.send(ExtrasLoaded{});
  tab.send(EngineLoaded{.done = false});
  tab.send(EngineLoaded{});
  CHECK_FALSE(shows_late_link(tab));
  CHECK_FALSE(address_cleared(tab));
  tab.finish_jobs();
  CHECK(shows_late_link(tab));
  CHECK(address_cleared(tab));
  CHECK(tab.message() == "Your link has opened. Undo takes you back to the game you left.");
}

TEST_CASE("a link that comes late waits for an open sheet to close") {
  Phone phone;
  phone.downloads_slow = true;
  Tab& tab = phone.open(late_link);
  tab.send(ExtrasLoaded{});
  tab.send(EngineLoaded{.done = false});
  tab.press("menu");
  tab.send(EngineLoaded{});
  CHECK(tab.state.showing(Sheet::menu));
  CHECK_FALSE(shows_late_link(tab));
  tab.send(Back{});
  CHECK(shows_late_link(tab));
}

TEST_CASE("a press that needs the extras says so") {
  Phone phone;
  phone.downloads_slow = true;
  Tab& tab = phone.open();
  tab.press("menu");
  CHECK(tab.message() == "One moment, this is still loading.");

  SECTION("and is taken when they come") {
    tab.send(ExtrasLoaded{});
    CHECK(tab.state.showing(Sheet::menu));
    CHECK(tab.state.notice.empty());
  }
  SECTION("and is dropped, with a sentence, when they fail") {
    tab.send(ExtrasLoaded{.done = false});
    CHECK(tab.message() == "That needs a connection the first time. Please try again.");
    tab.send(ExtrasLoaded{});
    CHECK(tab.state.sheets.empty());
  }
  SECTION("and is dropped when the player plays on") {
    tab.play(1);
    tab.send(ExtrasLoaded{});
    CHECK(tab.state.sheets.empty());
  }
}
