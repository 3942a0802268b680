#include "browser/page/catalogue.hpp"
#include "browser/page/device.hpp"
#include "browser/page/input.hpp"
#include "browser/page/loop.hpp"
#include "browser/page/storage.hpp"

namespace sudoku {
namespace {

std::uint64_t random_seed() {
  const val words =
      call(get(window(), "crypto"), "getRandomValues", construct(get(window(), "Uint32Array"), val(2)));
  return static_cast<std::uint64_t>(number_of(words[0])) << 32 |
         static_cast<std::uint64_t>(number_of(words[1]));
}

}  // namespace
}  // namespace sudoku

int main() {
  using namespace sudoku;
  // The markup comes worded in English.
  if (language_in_use() != "en") word_markup(document());
  open_storage(dispatch);
  listen_for_input();
  dispatch(Started{.seed = random_seed(),
                   .device = this_device(),
                   .local = read_local(""),
                   .address = address(),
                   .crashes = static_cast<int>(number_of(get(loader(), "recovering"))),
                   .visible = page_is_visible()});
}
