#include "formats/reading/marked_cells.hpp"

#include <algorithm>

#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

constexpr CharacterSet between_groups = " \t|!:+,;";
constexpr CharacterSet opening_brackets = "{[(<";

}  // namespace

std::optional<Row> read_marked_cells(std::string_view text) {
  if (count_in(text, opening_brackets | "uU*") == 0) return std::nullopt;
  Row row{.kind = Row::Kind::cells};
  bool is_marked = false;
  const auto add = [&](char cell, Mark mark) {
    row.cells += cell;
    row.marks.push_back(mark);
  };
  while (take_while(text, between_groups), !text.empty()) {
    if (const char bracket = text[0]; is_in(bracket, opening_brackets)) {
      text.remove_prefix(1);
      const std::string_view inside = trimmed(take_until(text, "}])>"));
      if (text.empty()) return std::nullopt;
      text.remove_prefix(1);
      const int digits = count_in(inside, clues);
      if (!is_all_in(inside, clues | " ,") && (inside.size() != 1 || !is_in(inside[0], blanks))) return {};
      if (digits == 1) add(trimmed(inside, ", ")[0], bracket == '<' ? Mark::clue : Mark::bracketed_digit);
      if (digits != 1) add('.', digits > 1 ? Mark::bracketed_notes : Mark::none);
      is_marked = true;
      continue;
    }
    const std::string_view group = take_until(text, between_groups | opening_brackets);
    const bool is_entry = group.size() > 1 && is_in(group[1], clues) &&
                          (group.size() == 2 ? lowered(group[0]) == 'u'
                                             : group.size() == 3 && group[0] == '*' && group[2] == '*');
    const bool is_blank = group.size() == 1 && is_in(group[0], blanks);
    if (!is_entry && !is_blank && !is_all_in(group, clues)) return std::nullopt;
    const bool is_digit = group.size() == 1 && !is_blank;
    add(group.size() == 1 ? group[0] : '.', is_digit ? Mark::bare_digit : Mark::none);
    is_marked |= is_entry;
  }
  return is_marked && row.cells.size() >= 7 && row.cells.size() <= 10 ? std::optional(row) : std::nullopt;
}

void blank_lone_notes(std::span<Row> grid) {
  const auto count = [&](Mark mark) {
    std::ptrdiff_t sum = 0;
    for (const Row& row : grid) sum += std::ranges::count(row.marks, mark);
    return sum;
  };
  // A forum's post may put a few digits in angle brackets only to point at them.
  const bool clues_are_marked = count(Mark::clue) > 9;
  const bool notes_are_bracketed = count(Mark::bracketed_notes) != 0 && count(Mark::bare_digit) != 0;
  if (!clues_are_marked && !notes_are_bracketed) return;
  for (Row& row : grid) {
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const Mark mark = index < row.marks.size() ? row.marks[index] : Mark::bare_digit;
      const bool is_note = clues_are_marked ? mark != Mark::clue : mark == Mark::bracketed_digit;
      if (is_note && is_in(row.cells[index], clues)) row.cells[index] = '.';
    }
  }
}

}  // namespace sudoku::reading
