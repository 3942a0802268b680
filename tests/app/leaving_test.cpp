#include <catch2/catch_test_macros.hpp>

#include "support/exchanges.hpp"

using namespace sudoku;
using namespace sudoku::test;

TEST_CASE("leaving: no more is claimed of a file than the browser tells") {
  const std::pair<Delivery, const char*> cases[] = {{Delivery::downloading, "Look for the"},
                                                    {Delivery::shared, "Check that it is where"},
                                                    {Delivery::doubtful, "may not be able to save"},
                                                    {Delivery::cancelled, "no file was saved"},
                                                    {Delivery::failed, "could not be saved"}};
  Phone phone;
  Tab& tab = phone.open();
  Exchanges browser(tab);
  for (const auto& [delivery, words] : cases) {
    for (const char* control : {"backup-save", "export-save"}) {
      browser.saving = delivery;
      browser.press(control);
      CAPTURE(control, tab.message());
      CHECK(tab.message().contains(words));
    }
  }
}

TEST_CASE("leaving: a backup that outlasts its tap waits for another") {
  Phone phone;
  Tab& tab = phone.open();
  tab.play(1);
  Exchanges browser(tab);
  browser.saving = Delivery::needs_tap;
  tab.press("backup");
  CHECK(browser.press("backup-save").empty());
  CHECK(tab.shown().contains("not saved yet"));
  CHECK(tab.shown().contains("Save it now"));
  CHECK(browser.press("backup-hand-over").contains(to_line(tab.game().header().givens)));
  CHECK(tab.shown().contains("handed over"));
  CHECK_FALSE(tab.shown().contains("Save it now"));

  browser.press("backup-save");
  tab.press("close");
  tab.press("backup");
  CHECK_FALSE(tab.shown().contains("Save it now"));
}
