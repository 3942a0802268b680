#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// Turns a stream of bytes into valid UTF-8, with utfcpp.
///
/// A file does not name its encoding, and Notepad and Excel still save UTF-16 and Windows Latin, which a
/// player cannot be asked to tell apart. That alone is why this looks at the first two bytes, and takes a
/// byte that is not UTF-8 for Latin.
class Transcoder {
 public:
  /// The text of the next bytes, cut anywhere. Valid until the next call, while `bytes` are.
  std::string_view feed(std::string_view bytes, bool last);

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  static Encoding encoding_of(std::string_view start);
  void convert_utf8(std::string_view& bytes, bool last);
  void convert_utf16(std::string_view& bytes);

  std::string waiting_;  // between calls, the start of a character
  std::string text_;
  Encoding encoding_ = Encoding::unknown;
};

/// UTF-16 as UTF-8, with U+FFFD for half a pair.
std::string utf8_from(std::u16string units);

/// Appends a code point as UTF-8, or U+FFFD if it is none.
void append_utf8(std::string& text, char32_t code);

}  // namespace sudoku::reading
