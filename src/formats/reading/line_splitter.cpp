#include "formats/reading/line_splitter.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cstring>

#include "formats/entry.hpp"

namespace sudoku::reading {
namespace {

/// The code points from `first` to `last` are read as `times` of `ascii`.
struct LookAlike {
  char16_t first;
  char16_t last;
  char ascii;
  std::uint8_t times = 1;
};

// The first match counts. 0x85 and 0x95 to 0x97 are Windows Latin's ellipsis, bullet and dashes.
// clang-format off
constexpr LookAlike look_alikes[]{
    // Spaces and control characters
    {0, 8, ' '}, {0xe, 0x1f, ' '}, {0xa0, 0xa0, ' '}, {0x2000, 0x200a, ' '}, {0x202f, 0x202f, ' '},
    {0x205f, 0x205f, ' '}, {0x3000, 0x3000, ' '},
    // Invisible: soft hyphen, zero-width and direction marks, the parts of keycap emoji, byte-order mark
    {0xad, 0xad, 0, 0}, {0x200b, 0x200f, 0, 0}, {0x202a, 0x202e, 0, 0}, {0x2060, 0x2069, 0, 0},
    {0x20e3, 0x20e3, 0, 0}, {0xfe0e, 0xfe0f, 0, 0}, {0xfeff, 0xfeff, 0, 0},
    // Phones and word processors turn three dots into an ellipsis.
    {0x85, 0x85, '.', 3}, {0x2026, 0x2026, '.', 3}, {0x2025, 0x2025, '.', 2},
    // Dots and empty squares
    {0x95, 0x95, '.'}, {0xb7, 0xb7, '.'}, {0x2022, 0x2022, '.'}, {0x2219, 0x2219, '.'}, {0x22c5, 0x22c5, '.'},
    {0x25a1, 0x25a1, '.'}, {0x2b1c, 0x2b1c, '.'}, {0x3002, 0x3002, '.'}, {0x30fb, 0x30fb, '.'},
    // Dashes, the multiplication sign, the ideographic comma
    {0x96, 0x97, '-'}, {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, {0xd7, 0xd7, 'x'}, {0x3001, 0x3001, ','},
    // Box drawing: upright strokes are bars, and all else is border.
    {0xa6, 0xa6, '|'}, {0x2502, 0x2503, '|'}, {0x2506, 0x2507, '|'}, {0x250a, 0x250b, '|'},
    {0x254e, 0x254f, '|'}, {0x2551, 0x2551, '|'}, {0x2500, 0x257f, '+'},
};
// clang-format on

/// Whether any of eight bytes is a control character or not ASCII.
bool has_special_byte(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return ((word | (word - 0x2020202020202020)) & 0x8080808080808080) != 0;
}

}  // namespace

bool LineSplitter::next(std::string_view& input) {
  start_text();
  while (!input.empty() && !is_ready()) {
    static_cast<signed char>(input[0]) >= ' ' ? take_plain_ascii(input) : take_character(input);
  }
  return is_ready();
}

bool LineSplitter::finish() {
  start_text();
  ends_line_ = true;
  return !text_.empty();
}

bool LineSplitter::is_ready() const { return ends_line_ || text_.size() > max_line_length; }

void LineSplitter::start_text() {
  if (is_ready()) text_.clear();
  ends_line_ = false;
}

void LineSplitter::take_plain_ascii(std::string_view& input) {
  const std::size_t most = std::min(input.size(), max_line_length + 1 - text_.size());
  std::size_t size = 1;
  while (size + 8 <= most && !has_special_byte(input.data() + size)) size += 8;
  while (size < most && static_cast<signed char>(input[size]) >= ' ') ++size;
  text_ += input.substr(0, size);
  input.remove_prefix(size);
  after_return_ = false;
}

void LineSplitter::take_character(std::string_view& input) {
  std::string_view::iterator end = input.begin();
  const char32_t code = utf8::unchecked::next(end);
  const std::string_view character(input.begin(), end);
  input.remove_prefix(character.size());

  const bool completes_return = code == '\n' && after_return_;
  after_return_ = code == '\r';
  if ((code >= '\n' && code <= '\r') || code == 0x2028 || code == 0x2029) {
    ends_line_ = !completes_return;
    return;
  }
  if (code < ' ' && code != '\t' && code != '\x1b') ++controls_;
  if (code >= 0xff01 && code <= 0xff5e) {  // full-width forms
    text_ += static_cast<char>(code - 0xff01 + '!');
    return;
  }
  for (const LookAlike& alike : look_alikes) {
    if (code >= alike.first && code <= alike.last) {
      text_.append(alike.times, alike.ascii);
      return;
    }
  }
  text_ += character;
}

}  // namespace sudoku::reading
