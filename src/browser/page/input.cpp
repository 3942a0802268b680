#include "browser/page/input.hpp"

#include "app/board/commands.hpp"
#include "browser/page/js.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

/// The nearest element around the event's target that matches, or null.
val around(const val& event, std::string_view selector) {
  return attempt(get(event, "target"), "closest", js(selector)).value_or(val::null());
}

void on_click(const val& /*data*/, const val& event) {
  const val control = around(event, "[data-action]");
  if (control.isNull()) return;
  Press press{attribute_of(control, "data-action"), attribute_of(control, "data-value")};
  if (const val square = around(event, "[data-cell]"); !square.isNull()) {
    press.value = attribute_of(square, "data-cell");
    const bool adding =
        truthy(get(event, "shiftKey")) || truthy(get(event, "ctrlKey")) || truthy(get(event, "metaKey"));
    if (adding && press.name == cmd::Square::name) press.name = cmd::Extend::name;
  }
  // A square or a digit changes little, and costs least if drawn at once. A click that the keyboard makes has
  // no count, and the next key must find the focus in its new place.
  const bool light = press.name == cmd::Square::name || press.name == cmd::PadDigit::name;
  if (!light && truthy(get(event, "detail"))) return dispatch_tap(std::move(press));
  dispatch(std::move(press));
}

void on_key(const val& /*data*/, const val& event) {
  Key key{.key = text_of(get(event, "key")),
          .code = text_of(get(event, "code")),
          .control = truthy(get(event, "ctrlKey")) || truthy(get(event, "metaKey")),
          .shift = truthy(get(event, "shiftKey")),
          .alt = truthy(get(event, "altKey")),
          .on_board = around(event, "button,a,dialog").isNull() || !around(event, "[role=grid]").isNull(),
          .num_lock = attempt(event, "getModifierState", js("NumLock")).value_or(val()).isTrue()};
  const bool escape = key.key == "Escape";
  if (!escape && !around(event, "input,textarea").isNull()) return;
  // Arrows scroll a card's text while it has the focus.
  const bool arrow = key.key.starts_with("Arrow");
  if (arrow && !around(event, ".card [tabindex='0']").isNull()) return;
  if (!(escape ? dispatch(Back{}) : dispatch(std::move(key)))) return;
  call(event, "preventDefault");
  if (arrow && around(event, "dialog").isNull()) focus_board();
}

void on_visibility(const val& /*data*/, const val& event) {
  dispatch(VisibilityChanged{page_is_visible() && text_of(get(event, "type")) != "pagehide",
                             utc_offset_minutes()});
}

}  // namespace

void listen_for_input() {
  listen(document(), "click", on_click);
  listen(document(), "keydown", on_key);
  listen(document(), "visibilitychange", on_visibility);
  listen(window(), "pagehide", on_visibility);
  listen(window(), "pageshow", [](const val& data, const val& event) {
    if (truthy(get(event, "persisted"))) on_visibility(data, event);
  });
  listen(window(), "hashchange", [](const val&, const val&) {
    AddressOpened opened{address()};
    if (!opened.address.empty()) dispatch(std::move(opened));
  });
}

std::string address() {
  const val location = get(window(), "location");
  return text_of(get(location, "search")) + text_of(get(location, "hash"));
}

void clear_address() {
  if (address().empty()) return;
  get(window(), "history")
      .call<val>("replaceState", val::null(), js(""), get(get(window(), "location"), "pathname"));
}

int utc_offset_minutes() {
  return -static_cast<int>(number_of(call(get(window(), "Date").new_(), "getTimezoneOffset")));
}

bool page_is_visible() { return text_of(get(document(), "visibilityState")) != "hidden"; }

}  // namespace sudoku
