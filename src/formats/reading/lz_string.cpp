#include "formats/reading/lz_string.hpp"

#include <bit>
#include <vector>

#include "formats/reading/encoding.hpp"

namespace sudoku::reading {
namespace {

/// The bits of base 64, the highest of each numeral first.
class Base64Bits {
 public:
  explicit Base64Bits(std::string_view text) : text_(text) {}

  /// A number of `width` bits, the lowest first. Nothing at the end of the numerals.
  std::optional<std::size_t> take(int width) {
    constexpr std::string_view numerals = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t number = 0;
    for (int place = 0; place < width; ++place, ++next_) {
      if (next_ / 6 >= text_.size()) return std::nullopt;
      // The variant for addresses has `-` in place of `/`.
      const std::size_t value = numerals.find(text_[next_ / 6] == '-' ? '/' : text_[next_ / 6]);
      if (value == numerals.npos) return std::nullopt;
      number |= (value >> (5 - next_ % 6) & 1) << place;
    }
    return number;
  }

 private:
  std::string_view text_;
  std::size_t next_ = 0;
};

/// A stretch of the text that was unpacked so far.
struct Stretch {
  std::size_t start = 0;
  std::size_t size = 0;
};

}  // namespace

std::optional<std::string> lz_string_unpacked(std::string_view base64, std::size_t most) {
  enum Code : std::uint8_t { new_byte, new_unit, end_of_text, first_phrase };
  Base64Bits bits(base64);
  std::u16string text;
  std::vector<Stretch> phrases(first_phrase);
  Stretch previous;
  while (text.size() <= most) {
    const auto code = bits.take(static_cast<int>(std::bit_width(phrases.size())));
    if (!code) break;
    if (*code == end_of_text) return utf8_from(std::move(text));
    // As in LZW, each code adds a phrase: the one before, and this one's first character.
    const Stretch longer{previous.start, previous.size + 1};
    Stretch current{text.size(), 1};
    if (*code < end_of_text) {
      const auto unit = bits.take(*code == new_byte ? 8 : 16);
      if (!unit) break;
      text += static_cast<char16_t>(*unit);
      phrases.push_back(current);
    } else {
      if (*code > phrases.size() || text.empty()) break;
      const Stretch source = *code < phrases.size() ? phrases[*code] : longer;
      for (std::size_t index = 0; index < source.size; ++index) text.push_back(text[source.start + index]);
      current.size = source.size;
    }
    if (previous.size != 0) phrases.push_back(longer);
    previous = current;
  }
  return std::nullopt;
}

}  // namespace sudoku::reading
