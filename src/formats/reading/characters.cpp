#include "formats/reading/characters.hpp"

#include <algorithm>

namespace sudoku::reading {
namespace {

std::string_view take(std::string_view& text, CharacterSet set, bool inside) {
  std::size_t size = 0;
  while (size < text.size() && is_in(text[size], set) == inside) ++size;
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(size);
  return taken;
}

}  // namespace

int count_in(std::string_view text, CharacterSet set) {
  int count = 0;
  for (const char character : text) count += is_in(character, set) ? 1 : 0;
  return count;
}

bool is_all_in(std::string_view text, CharacterSet set) {
  take_while(text, set);
  return text.empty();
}

bool is_uniform(std::string_view text) {
  return !text.empty() && text.find_first_not_of(text[0]) == text.npos;
}

bool repeats_a_clue(std::string_view text) {
  for (char clue = '1'; clue <= '9'; ++clue) {
    if (text.find(clue) != text.rfind(clue)) return true;
  }
  return false;
}

bool mentions(std::string_view text, std::string_view part) {
  return !std::ranges::search(text, part, {}, lowered).empty();
}

std::string_view trimmed(std::string_view text, CharacterSet set) {
  take_while(text, set);
  while (!text.empty() && is_in(text.back(), set)) text.remove_suffix(1);
  return text;
}

std::string_view unquoted(std::string_view text) {
  for (std::string_view rest = text; take_while(rest, " "), take_prefix(rest, ">");) text = rest;
  return text;
}

std::string_view take_while(std::string_view& text, CharacterSet set) { return take(text, set, true); }

std::string_view take_until(std::string_view& text, CharacterSet set) { return take(text, set, false); }

std::string_view take_field(std::string_view& text, CharacterSet set) {
  const std::string_view field = take_until(text, set);
  if (!text.empty()) text.remove_prefix(1);
  return field;
}

std::string_view take_word(std::string_view& text, CharacterSet separators) {
  take_while(text, separators);
  return take_until(text, separators);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

}  // namespace sudoku::reading
