#include "formats/reading/encoding.hpp"

#include <utf8/unchecked.h>  // The checked functions throw, and WebAssembly is built without exceptions.

#include <iterator>

namespace sudoku::reading {
namespace {

constexpr char16_t replacement_character = 0xfffd;

bool starts_pair(char32_t unit) { return unit >= 0xd800 && unit < 0xdc00; }
bool ends_pair(char32_t unit) { return unit >= 0xdc00 && unit < 0xe000; }

/// Big files of puzzles are ASCII, and validating it a character at a time would take longer than reading it.
bool is_ascii(std::string_view bytes) {
  unsigned char bits = 0;
  for (const char byte : bytes) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

}  // namespace

std::string_view Transcoder::feed(std::string_view bytes, bool last) {
  if (encoding_ == Encoding::utf8 && waiting_.empty() && is_ascii(bytes)) return bytes;
  text_.clear();
  waiting_ += bytes;
  if (encoding_ == Encoding::unknown) {
    if (waiting_.size() < 2) return {};
    encoding_ = encoding_of(waiting_);
  }
  std::string_view rest = waiting_;
  encoding_ == Encoding::utf8 ? convert_utf8(rest, last) : convert_utf16(rest);
  waiting_.erase(0, waiting_.size() - rest.size());
  return text_;
}

/// UTF-16 shows by its byte-order mark, or else by the zero beside an ASCII character.
Transcoder::Encoding Transcoder::encoding_of(std::string_view start) {
  if (start.starts_with("\xff\xfe") || (start[0] != 0 && start[1] == 0)) return Encoding::utf16_little;
  if (start.starts_with("\xfe\xff") || (start[0] == 0 && start[1] != 0)) return Encoding::utf16_big;
  return Encoding::utf8;
}

void Transcoder::convert_utf8(std::string_view& bytes, bool last) {
  while (true) {
    const auto valid =
        static_cast<std::size_t>(utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin());
    text_ += bytes.substr(0, valid);
    bytes.remove_prefix(valid);
    if (bytes.empty()) return;
    const bool may_be_cut = !last && bytes.size() < 4 && static_cast<unsigned char>(bytes.back()) >= 0x80;
    if (may_be_cut) return;
    append_utf8(text_, static_cast<unsigned char>(bytes[0]));
    bytes.remove_prefix(1);
  }
}

void Transcoder::convert_utf16(std::string_view& bytes) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  if (!units.empty() && starts_pair(units.back())) units.pop_back();
  bytes.remove_prefix(units.size() * 2);
  text_ = utf8_from(std::move(units));
}

std::string utf8_from(std::u16string units) {
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (starts_pair(units[at]) && ends_pair(units[at + 1])) {
      ++at;
    } else if (starts_pair(units[at]) || ends_pair(units[at])) {
      units[at] = replacement_character;
    }
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

void append_utf8(std::string& text, char32_t code) {
  const bool valid = code <= 0x10ffff && !starts_pair(code) && !ends_pair(code);
  utf8::unchecked::append(valid ? code : replacement_character, std::back_inserter(text));
}

}  // namespace sudoku::reading
