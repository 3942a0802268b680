#include "formats/reading/decoder.hpp"

#include <algorithm>
#include <cstring>

#include "formats/entry.hpp"
#include "formats/reading/characters.hpp"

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

bool Decoder::next(std::string_view& bytes) {
  start_text();
  while (!bytes.empty() && !is_ready()) {
    const auto byte = static_cast<std::uint8_t>(bytes[0]);
    if (encoding_ == Encoding::unknown && !held_.empty()) {
      choose_encoding(byte);
    } else if (encoding_ == Encoding::utf8 && held_.empty() && byte >= ' ' && byte < 0x80) {
      take_plain_ascii(bytes);
    } else {
      bytes.remove_prefix(1);
      encoding_ == Encoding::utf8 ? take_utf8(byte) : take_utf16(byte);
    }
  }
  return is_ready();
}

bool Decoder::finish() {
  start_text();
  if (encoding_ == Encoding::utf8) release_as_latin();
  ends_line_ = true;
  return !text_.empty();
}

bool Decoder::is_ready() const { return ends_line_ || text_.size() > max_line_length; }

void Decoder::start_text() {
  if (is_ready()) text_.clear();
  ends_line_ = false;
}

void Decoder::choose_encoding(std::uint8_t second) {
  // Without a byte-order mark, UTF-16 still shows by the zero beside an ASCII character.
  const auto first = static_cast<std::uint8_t>(held_[0]);
  if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::utf8;
    held_.clear();
    take_utf8(first);
  }
}

void Decoder::take_plain_ascii(std::string_view& bytes) {
  const std::size_t most = std::min(bytes.size(), max_line_length + 1 - text_.size());
  std::size_t size = 1;
  while (size + 8 <= most && !has_special_byte(bytes.data() + size)) size += 8;
  while (size < most && static_cast<signed char>(bytes[size]) >= ' ') ++size;
  text_ += bytes.substr(0, size);
  bytes.remove_prefix(size);
  after_return_ = false;
}

void Decoder::take_utf8(std::uint8_t byte) {
  const bool continues = (byte & 0xc0) == 0x80;
  if (!continues) release_as_latin();
  if (held_.empty() && (byte < 0xc2 || byte > 0xf4)) return put(byte);
  held_ += static_cast<char>(byte);
  const auto lead = static_cast<std::uint8_t>(held_[0]);
  const std::size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (held_.size() < size) return;
  char32_t code = lead & (0x7f >> size);
  for (std::size_t index = 1; index < size; ++index) code = code << 6 | (held_[index] & 0x3f);
  held_.clear();
  put(code);
}

void Decoder::take_utf16(std::uint8_t byte) {
  if (held_.empty()) return held_.push_back(static_cast<char>(byte));
  const auto first = static_cast<std::uint8_t>(held_[0]);
  held_.clear();
  put(encoding_ == Encoding::utf16_little ? byte << 8 | first : first << 8 | byte);
}

void Decoder::release_as_latin() {
  for (const char byte : held_) put(static_cast<std::uint8_t>(byte));
  held_.clear();
}

void Decoder::put(char32_t code) {
  const bool completes_return = code == '\n' && after_return_;
  after_return_ = code == '\r';
  if ((code >= '\n' && code <= '\r') || code == 0x2028 || code == 0x2029) {
    ends_line_ = !completes_return;
    return;
  }
  if (code >= 0xff01 && code <= 0xff5e) code -= 0xff01 - '!';  // full-width forms
  for (const LookAlike& alike : look_alikes) {
    if (code >= alike.first && code <= alike.last) {
      text_.append(alike.times, alike.ascii);
      return;
    }
  }
  append_utf8(text_, code, half_);
}

}  // namespace sudoku::reading
