#include "browser/page/device.hpp"

#include "browser/page/input.hpp"
#include "browser/page/js.hpp"

namespace sudoku {
namespace {

bool has_touch_screen() { return truthy(get(navigator(), "maxTouchPoints")); }

/// The groups of a regular expression in the browser's name for itself, or null.
val match_in_user_agent(const char* pattern) {
  return call(get(navigator(), "userAgent"), "match", js(pattern));
}

/// Neither a desktop browser nor Firefox for Android does, though they have `vibrate`.
bool can_vibrate() {
  return truthy(get(navigator(), "vibrate")) && has_touch_screen() &&
         match_in_user_agent("Firefox/").isNull();
}

/// An installed app on iOS gets a lock that does nothing, before 18.4.
bool can_keep_awake() {
  if (!truthy(get(navigator(), "wakeLock"))) return false;
  if (!truthy(get(navigator(), "standalone")) || !has_touch_screen()) return true;
  // An iPad calls itself a Mac, and gives only Safari's version.
  const val version = match_in_user_agent(R"((?: OS |Version/)(\d+)[._](\d+))");
  const auto part = [&](int group) { return number_of(call(window(), "Number", version[group])); };
  return version.isNull() || part(1) * 100 + part(2) >= 1804;
}

}  // namespace

Device this_device() {
  return {.can_vibrate = can_vibrate(),
          .can_keep_awake = can_keep_awake(),
          .utc_offset_minutes = utc_offset_minutes()};
}

}  // namespace sudoku
