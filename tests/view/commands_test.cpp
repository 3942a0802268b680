#include <catch2/catch_test_macros.hpp>

#include "support/markup.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

using AnyCommand = std::variant<EarlyCommand, ExtraCommand>;

bool is_action(std::string_view name) { return std::ranges::count(action_names(), name) > 0; }

}  // namespace

TEST_CASE("every action in the markup is a command, with a value that it takes") {
  int checked = 0;
  for (const auto& [name, markup] : read_markup()) {
    for (const Press& press : markup.presses) {
      CAPTURE(name, press.name, press.value);
      CHECK(is_action(press.name));
      // Where the markup has no value, the view or a square gives one.
      if (!press.value.empty()) CHECK(command_in<AnyCommand>(press));
      ++checked;
    }
    for (const std::string& input : markup.inputs) CHECK(command_in<AnyCommand>(Press{input, "1"}));
  }
  CHECK(checked > 60);
}

TEST_CASE("no two commands share a name") {
  CHECK(std::set(action_names().begin(), action_names().end()).size() == action_names().size());
}

TEST_CASE("every action of the first release keeps its name") {
  for (const char* name : {"about",
                           "back",
                           "backup",
                           "backup-save",
                           "centre",
                           "check",
                           "check-where",
                           "collection",
                           "collection-correct",
                           "collection-delete",
                           "collection-delete-now",
                           "collection-go",
                           "collection-keep",
                           "collection-play",
                           "colour",
                           "copy-games",
                           "daily",
                           "daily-day",
                           "daily-level",
                           "daily-month",
                           "daily-today",
                           "delete-game",
                           "digit",
                           "entry",
                           "entry-clear",
                           "entry-digit",
                           "entry-play",
                           "entry-square",
                           "entry-undo",
                           "erase",
                           "export-copy",
                           "export-format",
                           "export-save",
                           "fill",
                           "find",
                           "first-mistake",
                           "games",
                           "games-kind",
                           "games-page",
                           "hint",
                           "hint-back",
                           "hint-close",
                           "hint-forward",
                           "hint-next",
                           "install",
                           "keys",
                           "learn",
                           "lesson",
                           "lesson-back",
                           "lesson-forward",
                           "menu",
                           "new-game",
                           "notes",
                           "open-file",
                           "own",
                           "own-read",
                           "paste",
                           "pause",
                           "practice-digit",
                           "practice-square",
                           "practise",
                           "previous-game",
                           "print",
                           "print-each",
                           "print-fresh",
                           "print-large",
                           "print-level",
                           "print-now",
                           "print-pages",
                           "print-solutions",
                           "read",
                           "redo",
                           "replay-game",
                           "restart",
                           "resume-game",
                           "set",
                           "settings",
                           "share",
                           "share-link",
                           "square",
                           "start",
                           "statistics",
                           "step",
                           "steps",
                           "undelete-game",
                           "undo",
                           "walkthrough"}) {
    CAPTURE(name);
    CHECK(is_action(name));
  }
}

TEST_CASE("a press is a command only with a value of the command's type") {
  const Press refused[] = {{"sqare", "1"},  {"square", "81"},       {"square", ""},   {"digit", "0"},
                           {"digit", "1x"}, {"start", "hardest"},   {"read", "cage"}, {"set", "theme:pink"},
                           {"lesson", "?"}, {"step", "99999999999"}};
  for (const Press& press : refused) {
    CAPTURE(press.name, press.value);
    CHECK_FALSE(command_in<AnyCommand>(press));
  }
  const Press taken[] = {{"square", "80"}, {"digit", "9"}, {"read", "box"}, {"undo"}};
  for (const Press& press : taken) {
    const Press again = press_of(command_in<EarlyCommand>(press).value());
    CHECK(again.name == press.name);
    CHECK(again.value == press.value);
  }
}
