#include "view/install/install_view.hpp"

#include "app/commands.hpp"

namespace sudoku {

void show_install(Part& frame, const State& state) {
  const bool on_ios = state.extras.browser.installing == Installing::by_share_sheet;
  frame.text("title", "menu.install").add("body", "install").show("ios", on_ios).show("other", !on_ios);
}

void offer_install(Part& card, const State& state) {
  if (state.extras.install.offered_with == state.game->header().id &&
      state.extras.browser.installing != Installing::done) {
    card.add("more", "button").text("", "install.offer").action("", cmd::Install{});
  }
}

}  // namespace sudoku
