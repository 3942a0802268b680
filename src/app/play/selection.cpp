#include "app/play/selection.hpp"

#include <algorithm>

#include "app/play/pad.hpp"
#include "app/play/play.hpp"

namespace sudoku {
namespace {

struct Stride {
  std::string_view key;
  int rows;
  int columns;
};

constexpr Stride strides[] = {
    {"ArrowUp", -1, 0}, {"ArrowDown", 1, 0}, {"ArrowLeft", 0, -1}, {"ArrowRight", 0, 1}, {"Home", 0, -8},
    {"End", 0, 8},      {"PageUp", -8, 0},   {"PageDown", 8, 0},   {"First", -8, -8},    {"Last", 8, 8}};

std::optional<Cell> square_of(const Press* press) {
  const auto index = press != nullptr ? press->number(0, 80) : std::nullopt;
  return index ? std::optional(Cell(static_cast<int>(*index))) : std::nullopt;
}

}  // namespace

std::optional<Cell> cursor_after(std::optional<Cell> cursor, std::string_view key) {
  for (const Stride& stride : strides) {
    if (stride.key != key) continue;
    if (!cursor && key.starts_with("Arrow")) return Cell(0);
    const Cell from = cursor.value_or(Cell(0));
    return Cell(std::clamp(from.row() + stride.rows, 0, 8), std::clamp(from.column() + stride.columns, 0, 8));
  }
  return std::nullopt;
}

void handle_selection(Turn& turn) {
  PlayState& play = turn.state.play;
  if (const auto cell = square_of(turn.pressed("square"))) {
    select(play, *cell);
    turn.happened.square_tapped = true;
    apply_held_key(turn);
  }
  if (const auto cell = square_of(turn.pressed("cursor"))) select(play, *cell);
  if (const auto cell = square_of(turn.pressed("extend"))) {
    if (!turn.state.settings.on(Setting::expert)) play.selection = {};
    play.cursor = cell;
    play.selection.insert(*cell);
  }
}

}  // namespace sudoku
