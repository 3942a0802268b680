#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// Turns bytes into lines of valid UTF-8, in which look-alikes of ASCII characters have become ASCII.
/// It reads UTF-8 and UTF-16; a byte that is not UTF-8 is taken as Windows Latin.
class Decoder {
 public:
  /// Consumes `bytes` until `text()` is ready, or they run out. True in the first case.
  bool next(std::string_view& bytes);
  /// Ends the input. True if it leaves a last `text()`.
  bool finish();

  /// A line without its ending, or a piece of one that is longer than `max_line_length`.
  std::string_view text() const { return text_; }
  /// Whether the line ends with `text()`.
  bool ends_line() const { return ends_line_; }

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  bool is_ready() const;
  void start_text();
  void choose_encoding(std::uint8_t second);
  void take_plain_ascii(std::string_view& bytes);
  void take_utf8(std::uint8_t byte);
  void take_utf16(std::uint8_t byte);
  void release_as_latin();
  void put(char32_t code);

  std::string text_;
  std::string held_;  // the bytes so far of one character
  char32_t half_ = 0;
  Encoding encoding_ = Encoding::unknown;
  bool ends_line_ = false;
  bool after_return_ = false;
};

}  // namespace sudoku::reading
