#include "app/play/keys.hpp"

#include "app/play/selection.hpp"

namespace sudoku {
namespace {

struct Shortcut {
  char letter;
  const char* name;
  const char* value = "";
};

constexpr Shortcut shortcuts[] = {
    {'n', "notes"},          {'h', "hint"},        {'p', "pause"},        {'r', "read", "row"},
    {'c', "read", "column"}, {'b', "read", "box"}, {'m', "centre"},       {'k', "colour"},
    {'d', "find"},           {'?', "keys"},        {'.', "hint-forward"}, {',', "hint-back"},
};

char letter_on(const Key& key) {
  if (key.key.size() != 1) return 0;
  return key.key[0] >= 'A' && key.key[0] <= 'Z' ? static_cast<char>(key.key[0] + 32) : key.key[0];
}

Press numbered(const char* name, int value) { return {name, std::to_string(value)}; }

/// With Num Lock on, Shift turns the number pad's keys into arrows, and Windows then hides that it is down.
bool is_shifted_on_pad(const Key& key) {
  return key.code.starts_with("Numpad") && (key.shift || (key.num_lock && key.key.size() > 1));
}

std::optional<Press> with_control(const State& state, const Key& key) {
  if (letter_on(key) == 'z') return Press{key.shift ? "redo" : "undo"};
  if (letter_on(key) == 'y') return Press{"redo"};
  const auto end = cursor_after(state.play.cursor, key.key == "Home"  ? "First"
                                                   : key.key == "End" ? "Last"
                                                                      : "");
  return end ? std::optional(numbered("cursor", *end)) : std::nullopt;
}

}  // namespace

std::optional<int> digit_on(const Key& key) {
  if (const auto typed = parse_number(key.key, 0, 9)) return typed;
  if (is_shifted_on_pad(key)) return parse_number(std::string_view(key.code).substr(6), 1, 9);
  return key.code.starts_with("Digit") ? parse_number(std::string_view(key.code).substr(5), 0, 9)
                                       : std::nullopt;
}

std::optional<Press> press_for(const State& state, const Key& key) {
  if (key.control) return with_control(state, key);
  const bool expert = state.settings.on(Setting::expert);
  if (const auto digit = digit_on(key); digit && *digit != 0) {
    if (key.alt) return expert ? std::optional(numbered("type-centre", *digit)) : std::nullopt;
    // A French keyboard needs Shift to type a digit at all.
    const bool shifted = is_shifted_on_pad(key) || (key.shift && !parse_number(key.key, 0, 9));
    return numbered(shifted ? "type-note" : "type", *digit);
  }
  if (key.alt) return std::nullopt;
  if (key.key == "Delete" || key.key == "Backspace" || key.key == "0") return numbered("type", held_eraser);
  if (const auto cell = cursor_after(state.play.cursor, key.key))
    return numbered(key.shift ? "extend" : "cursor", *cell);
  if (key.on_board && (key.key == "Enter" || key.key == " ")) {
    return numbered("square", state.play.cursor.value_or(Cell()));
  }
  // Single letters must be avoidable (WCAG 2.1.4): they need the board's focus, or a setting.
  if (!key.on_board && !expert) return std::nullopt;
  if (letter_on(key) == 'f' && expert) return Press{"fill"};
  for (const Shortcut& shortcut : shortcuts) {
    if (shortcut.letter == letter_on(key)) return Press{shortcut.name, shortcut.value};
  }
  return std::nullopt;
}

}  // namespace sudoku
