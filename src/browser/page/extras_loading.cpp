#include <utility>

#include "browser/page/catalogue.hpp"
#include "browser/page/extras.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

void on_loaded(const val& /*data*/, const val& catalogue) {
  const val language = get(catalogue, "language");
  const bool stands_in = text_of(language) != language_in_use();
  use_catalogue(language, get(catalogue, "messages"));
  if (stands_in) reword();
  // This task has parsed their markup already.
  after(0, [](const val&, const val&) {
    start_extras();
    dispatch(ExtrasLoaded{});
  });
}

void on_failed(const val& /*data*/, const val& /*error*/) { dispatch(ExtrasLoaded{.done = false}); }

void begin(const val& /*data*/, const val& /*argument*/) {
  then(call(loader(), "awaitExtras", callback(on_failed)), on_loaded, ignore);
}

}  // namespace

void load_extras() {
  static bool begun = false;
  if (std::exchange(begun, true)) {
    call(loader(), "retryNow");
  } else {
    call(loader(), "afterFrame", callback(begin));
  }
}

}  // namespace sudoku
