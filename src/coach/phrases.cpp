#include "coach/phrases.hpp"

namespace sudoku::coach {
namespace {

constexpr const char* square_key = "coach.square";

Text place(const char* prefix, Unit which) {
  if (which.kind == UnitKind::box) return say(prefix, "box" + std::to_string(which.number + 1));
  return say(prefix, which.kind == UnitKind::row ? "row" : "column").with("n", which.number + 1);
}

}  // namespace

Text square(Cell cell) {
  return say(square_key).with("row", cell.row() + 1).with("column", cell.column() + 1);
}

std::optional<Cell> square_in(const Text& text) {
  if (text.value != square_key) return std::nullopt;
  return Cell(text.parts[0].value[0] - '1', text.parts[1].value[0] - '1');
}

Text squares(CellSet cells, Text::Kind joined) {
  Text text = list(joined);
  for (const Cell cell : cells) text.add(square(cell));
  return text;
}

Text digits(DigitSet set, Text::Kind joined) {
  Text text = list(joined);
  for (const Digit digit : set) text.add(number(digit));
  return text;
}

Text unit(Unit which) { return place("coach.the.", which); }

Text in(Unit which) { return place("coach.in.", which); }

Text in_lines(std::span<const Unit> lines) {
  DigitSet numbers;
  for (const Unit line : lines) numbers.insert(Digit(line.number + 1));
  return say("coach.in.", lines[0].kind == UnitKind::row ? "rows" : "columns").with("n", digits(numbers));
}

Text candidates(std::span<const Candidate> items, Text::Kind joined) {
  Text text = list(joined);
  for (const Candidate item : items) text.add(about("coach.candidate", item));
  return text;
}

Text about(const char* key, Candidate candidate) {
  return say(key).with("square", square(candidate.cell)).with("digit", candidate.digit);
}

Text can_only_be(const Grid& grid, Cell cell) {
  return say("coach.options")
      .with("square", square(cell))
      .with("digits", digits(grid.candidates(cell), one_of));
}

Text fits_only(const Grid& grid, Unit home, Digit digit) {
  return say("coach.places")
      .with("in", in(home))
      .with("digit", digit)
      .with("squares", squares(grid.places(digit, home), one_of));
}

Text one_of_them(CellSet cells, Digit digit) {
  return say(cells.size() == 2 ? "coach.one-of-two" : "coach.one-of-many")
      .with("squares", squares(cells, one_of))
      .with("digit", digit);
}

Text rules_out(std::span<const Candidate> removals) {
  Text groups = list(all_of);
  for (const Digit digit : digits_in(removals)) {
    CellSet cells;
    for (const Candidate removal : removals) {
      if (removal.digit == digit) cells.insert(removal.cell);
    }
    groups.add(say("coach.candidate").with("digit", digit).with("square", squares(cells)));
  }
  return say("coach.removed").with("notes", std::move(groups));
}

CellSet set_of(std::span<const Cell> cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

CellSet cells_in(std::span<const Candidate> items) {
  CellSet set;
  for (const Candidate item : items) set.insert(item.cell);
  return set;
}

DigitSet digits_in(std::span<const Candidate> items) {
  DigitSet set;
  for (const Candidate item : items) set.insert(item.digit);
  return set;
}

}  // namespace sudoku::coach
