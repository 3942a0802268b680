#include "browser/page/extras/back_button.hpp"

#include "browser/page/js.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

/// The entries that exist above the game's own, and how many there should be.
int entries = 0;
int wanted = 0;
/// Whether a step back that the game itself asked for is under way.
bool rewinding = false;

val history() { return get(window(), "history"); }

/// A browser that cannot tell is taken to have been touched.
bool is_untouched() {
  const val activation = get(navigator(), "userActivation");
  return truthy(activation) && !truthy(get(activation, "hasBeenActive"));
}

void catch_up() {
  if (rewinding) return;
  if (entries < wanted && is_untouched()) {
    return put(window(), "onpointerup", callback([](const val&, const val&) {
                 put(window(), "onpointerup", val::null());
                 catch_up();
               }));
  }
  while (entries < wanted) {
    if (!attempt(history(), "pushState", val(entries + 1), js(""))) return;
    ++entries;
  }
  if (entries == wanted) return;
  rewinding = true;
  call(history(), "go", val(wanted - entries));
}

void on_moved(const val& /*data*/, const val& event) {
  const int landed = static_cast<int>(number_of(get(event, "state")));
  const int steps_back = rewinding ? 0 : wanted - landed;
  entries = landed;
  // Nothing is pushed or rewound until every step has been taken.
  rewinding = true;
  for (int step = 0; step < steps_back; ++step) dispatch(Back{});
  rewinding = false;
  catch_up();
}

}  // namespace

void watch_back_button() {
  // A reload keeps the entries of the sheets that were open.
  entries = static_cast<int>(number_of(get(history(), "state")));
  listen(window(), "popstate", on_moved);
}

void keep_back_steps(int steps) {
  wanted = steps;
  catch_up();
}

}  // namespace sudoku
