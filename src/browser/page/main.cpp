#include "browser/page/catalogue.hpp"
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

Device this_device() {
  // Desktop browsers have `vibrate` too, with nothing behind it.
  return {.can_vibrate = truthy(get(navigator(), "vibrate")) && truthy(get(navigator(), "maxTouchPoints")),
          .can_keep_awake = truthy(get(navigator(), "wakeLock")),
          .utc_offset_minutes = utc_offset_minutes()};
}

}  // namespace
}  // namespace sudoku

int main() {
  using namespace sudoku;
  // The markup comes worded in English.
  if (language_in_use() != "en") word_markup(document());
  open_storage();
  listen_for_input();
  dispatch(Started{.seed = random_seed(),
                   .device = this_device(),
                   .local = read_local(""),
                   .address = address(),
                   .crashes = static_cast<int>(number_of(get(loader(), "recovering"))),
                   .visible = page_is_visible()});
}
