#include "formats/reading/hodoku.hpp"

#include "formats/reading/characters.hpp"

namespace sudoku::reading {

std::optional<std::string> cells_in_hodoku_record(std::string_view word) {
  if (count_in(word, ":") < 3) return std::nullopt;
  const std::string_view before = take_field(word, ":");
  const std::string_view technique = take_field(word, ":");
  take_field(word, ":");
  const std::string_view field = trimmed(take_field(word, ":"), "\"'`");
  if (count_in(before, decimal_digits) != 0 || technique.size() > 12 || field.size() < 41 ||
      !is_all_in(field, ".0123456789_*xX-+")) {
    return std::nullopt;
  }
  std::string cells;
  for (std::size_t index = 0; index < field.size(); ++index) {
    const bool is_entry = field[index] == '+' && index + 1 < field.size() && is_in(field[index + 1], clues);
    cells += is_entry ? '.' : field[index];
    if (is_entry) ++index;
  }
  return cells;
}

}  // namespace sudoku::reading
