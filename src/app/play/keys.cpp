#include "app/play/keys.hpp"

#include "app/coach/commands.hpp"
#include "app/menu/commands.hpp"
#include "app/play/commands.hpp"

namespace sudoku {
namespace {

char letter_on(const Key& key) {
  if (key.key.size() != 1) return 0;
  return key.key[0] >= 'A' && key.key[0] <= 'Z' ? static_cast<char>(key.key[0] - 'A' + 'a') : key.key[0];
}

std::optional<Press> shortcut(char letter, bool expert) {
  switch (letter) {
    case 'n':
      return press_of(cmd::Notes{});
    case 'h':
      return press_of(cmd::AskHint{});
    case 'p':
      return press_of(cmd::Pause{});
    case 'r':
      return press_of(cmd::Read{UnitKind::row});
    case 'c':
      return press_of(cmd::Read{UnitKind::column});
    case 'b':
      return press_of(cmd::Read{UnitKind::box});
    case 'm':
      return press_of(cmd::Centre{});
    case 'k':
      return press_of(cmd::Colour{});
    case 'd':
      return press_of(cmd::Find{});
    case 'f':
      return expert ? std::optional(press_of(cmd::Fill{})) : std::nullopt;
    case '?':
      return press_of(cmd::Keys{});
    case '.':
      return press_of(cmd::HintForward{});
    case ',':
      return press_of(cmd::HintBack{});
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Press> press_for(const SharedState& state, const Key& key) {
  if (!state.game) return std::nullopt;
  const bool expert = state.settings.on(Setting::expert);
  if (key.alt && !key.control && !expert) return std::nullopt;
  if (const auto command = command_for(key, state.play.cursor, state.game->rules()))
    return press_of(*command);
  const char letter = letter_on(key);
  if (key.control && letter == 'z' && !key.shift) return press_of(cmd::Undo{});
  if (key.control && (letter == 'z' || letter == 'y')) return press_of(cmd::Redo{});
  // Single letters must be avoidable (WCAG 2.1.4): they need the board's focus, or a setting.
  if (key.control || key.alt || (!key.on_board && !expert)) return std::nullopt;
  return shortcut(letter, expert);
}

}  // namespace sudoku
