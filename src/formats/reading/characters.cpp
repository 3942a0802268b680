#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

char lowered(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 'a' - 'A') : character;
}

std::string_view take(std::string_view& text, const char* set, bool inside) {
  std::size_t size = 0;
  while (size < text.size() && is_in(text[size], set) == inside) ++size;
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(size);
  return taken;
}

}  // namespace

bool is_in(char character, const char* set) {
  for (; *set != 0; ++set) {
    if (*set == character) return true;
  }
  return false;
}

int count_in(const std::string_view& text, const char* set) {
  int count = 0;
  for (const char character : text) count += is_in(character, set) ? 1 : 0;
  return count;
}

bool is_all_in(const std::string_view& text, const char* set) {
  std::string_view rest = text;
  take_while(rest, set);
  return rest.empty();
}

bool has(const std::string_view& text, char character) { return text.contains(character); }

bool is_uniform(const std::string_view& text) {
  return !text.empty() && text.find_first_not_of(text[0]) == text.npos;
}

bool mentions(const std::string_view& text, const char* part) {
  for (std::size_t start = 0; start < text.size(); ++start) {
    std::size_t same = 0;
    while (part[same] != 0 && start + same < text.size() && lowered(text[start + same]) == part[same]) ++same;
    if (part[same] == 0) return true;
  }
  return false;
}

std::string_view trimmed(const std::string_view& text, const char* set) {
  std::string_view rest = text;
  take_while(rest, set);
  while (!rest.empty() && is_in(rest.back(), set)) rest.remove_suffix(1);
  return rest;
}

std::string_view take_while(std::string_view& text, const char* set) { return take(text, set, true); }

std::string_view take_until(std::string_view& text, const char* set) { return take(text, set, false); }

std::string_view take_field(std::string_view& text, const char* set) {
  const std::string_view field = take_until(text, set);
  if (!text.empty()) text.remove_prefix(1);
  return field;
}

std::string_view take_word(std::string_view& text, const char* separators) {
  take_while(text, separators);
  return take_until(text, separators);
}

bool take_prefix(std::string_view& text, const char* prefix) {
  const std::string_view start = prefix;
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

char32_t take_number(std::string_view& text, int base, int most) {
  const std::string_view numerals("0123456789abcdef", base);
  char32_t number = 0;
  for (; most > 0 && !text.empty() && has(numerals, lowered(text[0])); --most, text.remove_prefix(1)) {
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
