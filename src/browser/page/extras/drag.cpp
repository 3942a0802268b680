#include "browser/page/extras/drag.hpp"

#include "app/board/commands.hpp"
#include "browser/page/js.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

struct Drag {
  val board = find(document(), "#board");
  bool allowed = false;
  /// The square that the pointer is in, and whether it has left the one where it went down.
  std::optional<int> square;
  bool moved = false;
};

Drag& drag() {
  [[clang::no_destroy]] static Drag only;
  return only;
}

/// With `middle`, the square's corners do not count, so that a diagonal drag skips the squares beside it.
std::optional<int> square_under(const val& event, bool middle) {
  const val box = call(drag().board, "getBoundingClientRect");
  const int side = length_of(call(drag().board, "querySelectorAll", js("[role=row]")));
  const double size = number_of(get(box, "width")) / side;
  const double column = (number_of(get(event, "clientX")) - number_of(get(box, "left"))) / size;
  const double row = (number_of(get(event, "clientY")) - number_of(get(box, "top"))) / size;
  if (size <= 0 || row < 0 || row >= side || column < 0 || column >= side) return {};
  const double across = column - static_cast<int>(column) - 0.5;
  const double down = row - static_cast<int>(row) - 0.5;
  if (middle && across * across + down * down > 0.2) return {};
  return static_cast<int>(row) * side + static_cast<int>(column);
}

void on_move(const val& /*data*/, const val& event) {
  Drag& self = drag();
  if (!truthy(get(event, "buttons"))) return put(self.board, "onpointermove", val::null());
  const auto square = square_under(event, true);
  if (!square || square == self.square) return;
  const bool adding = truthy(get(event, "shiftKey")) || truthy(get(event, "ctrlKey"));
  if (!self.moved && self.square)
    dispatch(adding ? press_of(cmd::Extend{{*self.square}}) : press_of(cmd::Cursor{{*self.square}}));
  self.moved = true;
  self.square = square;
  dispatch(press_of(cmd::Extend{{*square}}));
}

void on_down(const val& /*data*/, const val& event) {
  drag().square = square_under(event, false);
  drag().moved = false;
  put(drag().board, "onpointermove", callback(on_move));
}

/// A drag that ends where it began would otherwise count as a tap, and undo its own selection.
void swallow_click(const val& /*data*/, const val& event) {
  if (drag().moved && truthy(get(event, "detail"))) call(event, "stopPropagation");
}

}  // namespace

void allow_dragging(bool allowed) {
  Drag& self = drag();
  if (allowed == self.allowed) return;
  self.allowed = allowed;
  put(self.board, "onpointerdown", allowed ? callback(on_down) : val::null());
  put(self.board, "onclick", allowed ? callback(swallow_click) : val::null());
}

}  // namespace sudoku
