#include "formats/reading/codes.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "formats/link.hpp"
#include "formats/reading/characters.hpp"
#include "formats/reading/findings.hpp"
#include "formats/reading/json_saves.hpp"
#include "formats/reading/lz_string.hpp"

namespace sudoku::reading {
namespace {

/// Bit 0 marks a clue, and the bit of each digit follows. Anything else is an entry or notes.
char cell_in_base_32(std::string_view numerals) {
  const auto number = number_in(numerals, 32);
  if (number && *number % 2 == 0) return '.';
  if (!number || !std::has_single_bit(*number - 1)) return unreadable_cell;
  return static_cast<char>('0' + std::countr_zero(*number - 1));
}

/// 1 to 9 are clues. Higher numbers are entries and notes.
char cell_in_base_36(std::string_view numerals) {
  const auto number = number_in(numerals, 36);
  return !number ? unreadable_cell : *number <= 9 ? static_cast<char>('0' + *number) : '.';
}

}  // namespace

std::optional<Entry> read_sudokuwiki_code(std::string_view word, std::int64_t line, bool expected) {
  constexpr std::size_t whole = 162;
  if (word.size() < (expected ? 20 : whole / 2)) return std::nullopt;
  std::string_view numerals = take_while(word, letters | decimal_digits);
  const bool has_header = numerals.size() > 3 && is_in(numerals[0], letters) && numerals.substr(1, 2) == "9B";
  if (has_header && numerals[0] != 'S') {
    return expected ? std::optional(refusal_of_rule(line, numerals.substr(0, 3))) : std::nullopt;
  }
  if (has_header) numerals.remove_prefix(3);
  const bool meant = has_header || (expected && numerals.size() > 100);
  if (numerals.size() != whole)
    return meant ? std::optional(refusal_of(line, Reason::damaged)) : std::nullopt;
  std::string cells;
  for (std::size_t at = 0; at < whole; at += 2) {
    cells += (has_header ? cell_in_base_36 : cell_in_base_32)(numerals.substr(at, 2));
  }
  if (!meant && (unreadable_in(cells) != 0 || count_in(cells, clues) < fewest_clues)) return std::nullopt;
  return entry_from(line, cells);
}

std::optional<Entry> read_solo_id(std::string_view word, std::int64_t line) {
  if (count_in(word, ":%") == 0) return std::nullopt;
  const std::string decoded = percent_decoded(word);
  std::string_view rest = decoded;
  rest.remove_prefix(rest.rfind('#') + 1);
  take_while(rest, "\"'`(<[");
  const std::string_view kind = take_field(rest, ":");
  const std::string_view description = take_while(rest, small_letters | decimal_digits | "_");
  // The size is `3x3`, or `9j` for a jigsaw. Letters for further rules may follow.
  const bool is_kind = kind.size() >= 2 && is_in(kind[0], clues) && is_in(kind[1], "xj") &&
                       (kind[1] == 'j' || (kind.size() > 2 && is_in(kind[2], clues))) &&
                       is_all_in(kind, small_letters | decimal_digits);
  if (!is_kind || is_all_in(description, cell_characters)) return std::nullopt;
  if (kind != "3x3") return refusal_of_rule(line, kind);
  std::string cells;
  for (std::string_view left = description; !left.empty();) {
    if (const std::string_view number = take_while(left, decimal_digits); !number.empty()) {
      cells += number.size() == 1 ? number[0] : unreadable_cell;
      continue;
    }
    if (left[0] != '_') cells.append(left[0] - 'a' + 1, '.');
    left.remove_prefix(1);
  }
  return count_in(cells, clues) >= 4 ? std::optional(entry_from(line, cells)) : std::nullopt;
}

std::optional<Entry> read_f_puzzles_link(std::string_view word, std::int64_t line) {
  // Packed JSON starts so because every object starts with `{"`.
  constexpr std::string_view packed_start = "N4I";
  if (!word.contains(packed_start)) return std::nullopt;
  const std::string link = percent_decoded(word);
  const std::size_t start = link.find(packed_start);
  if (start == link.npos) return std::nullopt;
  const std::string_view before = std::string_view(link).substr(0, start);
  if (!before.ends_with("load=") && !before.ends_with("fpuzzles")) return std::nullopt;
  const auto json = lz_string_unpacked(std::string_view(link).substr(start), longest_json_save);
  const auto entry = json ? read_json_save(*json, line) : std::nullopt;
  return entry ? entry : refusal_of(line, Reason::damaged);
}

std::optional<Entry> read_gnome_code(std::string_view word, std::int64_t line) {
  // Each character is a pair of numbers below nine. Five pairs count the clues of each digit.
  constexpr std::size_t counts_size = 5;
  const auto is_pair = [](char character) { return character >= '!' && character < '!' + 81; };
  const auto first = [](char pair) { return (pair - '!') % 9; };
  const auto second = [](char pair) { return (pair - '!') / 9; };
  if (!take_prefix(word, "#") || word.size() < counts_size + fewest_clues) return std::nullopt;
  if (!std::ranges::all_of(word, is_pair) || second(word[counts_size - 1]) != 0) return std::nullopt;
  std::string digits;
  for (int index = 0; index < 9; ++index) {
    const char pair = word[index / 2];
    digits.append(index % 2 == 0 ? first(pair) : second(pair), static_cast<char>('1' + index));
  }
  // A comment that holds a puzzle may start in the same way.
  if (digits.size() < fewest_clues || word.size() > 2 * digits.size()) return std::nullopt;
  word.remove_prefix(counts_size);
  if (word.size() != digits.size()) return refusal_of(line, Reason::damaged);
  std::string cells(81, '.');
  for (std::size_t index = 0; index < digits.size(); ++index) {
    char& cell = cells[first(word[index]) * 9 + second(word[index])];
    if (cell != '.') return refusal_of(line, Reason::damaged);
    cell = digits[index];
  }
  return entry_from(line, cells);
}

}  // namespace sudoku::reading
