#include "browser/page/catalogue.hpp"
#include "browser/page/extras.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

void on_loaded(const val& language, const val& results) {
  use_catalogue(language, results[0]);
  // This task has parsed their markup already.
  after(0, [](const val&, const val&) {
    start_extras();
    dispatch(ExtrasLoaded{});
  });
}

void begin(const val& /*data*/, const val& /*argument*/) {
  const val language = get(loader(), "language");
  const val loads = val::array();
  call(loads, "push", call(loader(), "loadMessages", language), call(loader(), "loadRest"));
  then(
      call(get(window(), "Promise"), "all", loads), on_loaded,
      [](const val&, const val&) { dispatch(ExtrasLoaded{.done = false}); }, language);
}

}  // namespace

void load_extras() { call(loader(), "afterFrame", callback(begin)); }

}  // namespace sudoku
