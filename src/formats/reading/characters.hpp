#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/number.hpp"

namespace sudoku::reading {

/// Some ASCII characters. A string literal stands for the set of its characters.
class CharacterSet {
 public:
  consteval CharacterSet(const char* members) : CharacterSet(std::string_view(members)) {}
  explicit constexpr CharacterSet(std::string_view members) {
    for (const unsigned char member : members) {
      if (member < 128) (member < 64 ? low_ : high_) |= std::uint64_t{1} << (member % 64);
    }
  }

  /// Whether `character` is a member.
  constexpr bool contains(char character) const {
    const auto code = static_cast<unsigned char>(character);
    return code < 128 && ((code < 64 ? low_ : high_) >> (code % 64) & 1) != 0;
  }

  /// The members of either.
  constexpr CharacterSet operator|(CharacterSet other) const {
    other.low_ |= low_;
    other.high_ |= high_;
    return other;
  }

 private:
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

/// The ways to write an empty cell.
inline constexpr CharacterSet blanks = ".0_*xX-";
/// The ways to write a clue.
inline constexpr CharacterSet clues = "123456789";
/// `0` and the clues.
inline constexpr CharacterSet decimal_digits = clues | "0";
/// The blanks and the clues.
inline constexpr CharacterSet cell_characters = blanks | clues;
/// `a` to `z`.
inline constexpr CharacterSet small_letters = "abcdefghijklmnopqrstuvwxyz";
/// ASCII's letters.
inline constexpr CharacterSet letters = small_letters | "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether `character` is in `set`.
constexpr bool is_in(char character, CharacterSet set) { return set.contains(character); }
/// An ASCII capital as a small letter, and any other character as it is.
constexpr char lowered(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 'a' - 'A') : character;
}

/// How many characters of `text` are in `set`.
int count_in(std::string_view text, CharacterSet set);
/// Whether every character of `text` is in `set`.
bool is_all_in(std::string_view text, CharacterSet set);
/// Whether `text` is one character, over and over.
bool is_uniform(std::string_view text);
/// Whether one of `1` to `9` stands twice in `text`.
bool repeats_a_clue(std::string_view text);
/// Whether `text` has `part`, which is in lower case, in either case.
bool mentions(std::string_view text, std::string_view part);
/// `text` without the characters of `set` at its ends.
std::string_view trimmed(std::string_view text, CharacterSet set = " \t");
/// A line without the `>` by which mail quotes it.
std::string_view unquoted(std::string_view text);
/// Removes and returns the start of `text`, for as long as its characters are in `set`.
std::string_view take_while(std::string_view& text, CharacterSet set);
/// Removes and returns the start of `text`, up to a character of `set`.
std::string_view take_until(std::string_view& text, CharacterSet set);
/// Removes the start of `text` up to a character of `set`, and that character. Returns the former.
std::string_view take_field(std::string_view& text, CharacterSet set);
/// Removes and returns the next stretch of characters that are not in `separators`; empty if there is none.
std::string_view take_word(std::string_view& text, CharacterSet separators);
/// Removes `prefix` if `text` starts with it.
bool take_prefix(std::string_view& text, std::string_view prefix);
/// Removes `suffix` if `text` ends with it.
bool take_suffix(std::string_view& text, std::string_view suffix);

}  // namespace sudoku::reading
