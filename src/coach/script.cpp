#include "coach/script.hpp"

#include <utility>

namespace sudoku::coach {
namespace {

/// I and O would pass for digits.
constexpr std::string_view alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ";

Page blank_page() { return {list(Text::Kind::sentences), list(Text::Kind::sentences), {}}; }

void put_letters_in_order(std::vector<Text>& items) {
  for (Text& first : items) {
    for (Text& second : items) {
      const bool letters = first.kind == Text::Kind::plain && second.kind == Text::Kind::plain;
      if (letters && first.value < second.value) first.value.swap(second.value);
    }
  }
}

}  // namespace

Script::Script(const Grid& position, Style style)
    : grid(position), sketch(position), style_(style), page_(blank_page()) {}

Script::~Script() = default;

void Script::tell(Text sentence) {
  page_.text.add(sentence);
  describe(std::move(sentence));
}

void Script::describe(Text sentence) { page_.spoken.add(std::move(sentence)); }

void Script::name(Cell cell) {
  if (!named_.contains(static_cast<char>(cell))) named_ += static_cast<char>(cell);
}

/// Puts notation or letters in place of the full names of squares.
void Script::shorten(Text& text, bool with_letters) {
  const std::optional<Cell> cell = square_in(text);
  if (!cell) {
    for (Text& part : text.parts) shorten(part, with_letters);
    if (text.kind == all_of || text.kind == one_of) put_letters_in_order(text.parts);
  } else if (style_.notation) {
    text.value = "coach.notation";
  } else if (with_letters) {
    name(*cell);
    const std::size_t index = named_.find(static_cast<char>(*cell));
    if (index >= alphabet.size()) return;
    if (!tagged_.contains(*cell)) sketch.tag(*cell, alphabet[index]);
    tagged_.insert(*cell);
    text.kind = Text::Kind::plain;
    text.value = alphabet[index];
    text.parts.clear();
  }
}

void Script::turn() {
  shorten(page_.text, lettered);
  shorten(page_.spoken, false);
  shorten(hint.result, false);
  page_.drawing = sketch.finish();
  hint.pages.push_back(std::exchange(page_, blank_page()));
  sketch = Sketch(grid);
  tagged_ = {};
}

void Script::turn(Text sentence) {
  tell(std::move(sentence));
  turn();
}

}  // namespace sudoku::coach
