#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

char lowered(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 'a' - 'A') : character;
}

std::string_view take(std::string_view& text, std::string_view set, bool inside) {
  std::size_t size = 0;
  while (size < text.size() && is_in(text[size], set) == inside) ++size;
  const std::string_view taken(text.data(), size);
  text.remove_prefix(size);
  return taken;
}

}  // namespace

bool is_in(char character, std::string_view set) {
  for (const char member : set) {
    if (member == character) return true;
  }
  return false;
}

int count_in(std::string_view text, std::string_view set) {
  int count = 0;
  for (const char character : text) count += is_in(character, set) ? 1 : 0;
  return count;
}

bool is_all_in(std::string_view text, std::string_view set) {
  take_while(text, set);
  return text.empty();
}

bool mentions(std::string_view text, std::string_view part) {
  for (; text.size() >= part.size(); text.remove_prefix(1)) {
    std::size_t same = 0;
    while (same < part.size() && lowered(text[same]) == part[same]) ++same;
    if (same == part.size()) return true;
  }
  return false;
}

std::string_view trimmed(std::string_view text, std::string_view set) {
  take_while(text, set);
  while (!text.empty() && is_in(text.back(), set)) text.remove_suffix(1);
  return text;
}

std::string_view take_while(std::string_view& text, std::string_view set) { return take(text, set, true); }

std::string_view take_until(std::string_view& text, std::string_view set) { return take(text, set, false); }

std::string_view take_field(std::string_view& text, std::string_view set) {
  const std::string_view field = take_until(text, set);
  if (!text.empty()) text.remove_prefix(1);
  return field;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  take_while(text, separators);
  return take_until(text, separators);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

char32_t take_number(std::string_view& text, int base, int most) {
  const std::string_view numerals("0123456789abcdef", base);
  char32_t number = 0;
  for (; most > 0 && !text.empty() && is_in(lowered(text[0]), numerals); --most, text.remove_prefix(1)) {
    number = number * base + numerals.find(lowered(text[0]));
  }
  return number;
}

void append_utf8(std::string& text, char32_t code, char32_t& half) {
  const char32_t first = half;
  half = 0;
  if (code >= 0xd800 && code < 0xdc00) {
    half = code;
    return;
  }
  if (code >= 0xdc00 && code < 0xe000) {
    code = first != 0 ? 0x10000 + ((first - 0xd800) << 10) + (code - 0xdc00) : 0xfffd;
  }
  if (code > 0x10ffff) code = 0xfffd;
  int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(trailing == 0 ? code : (0xff80 >> trailing) | (code >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * trailing)) & 0x3f));
}

}  // namespace sudoku::reading
