#pragma once

#include <string>
#include <string_view>

namespace sudoku::reading {

/// The ways to write an empty cell.
inline constexpr std::string_view blanks = ".0_*xX-";
/// The ways to write a clue.
inline constexpr std::string_view clues = "123456789";
/// `0` and the clues.
inline constexpr std::string_view decimal_digits = "0123456789";
/// The blanks and the clues.
inline constexpr std::string_view cell_characters = ".0123456789_*xX-";

/// Whether `character` is in `set`.
bool is_in(char character, std::string_view set);
/// How many characters of `text` are in `set`.
int count_in(std::string_view text, std::string_view set);
/// Whether every character of `text` is in `set`.
bool is_all_in(std::string_view text, std::string_view set);
/// Whether `text` has `part`, which is in lower case, in either case.
bool mentions(std::string_view text, std::string_view part);
/// `text` without the characters of `set` at its ends.
std::string_view trimmed(std::string_view text, std::string_view set = " \t");

/// Removes and returns the start of `text`, for as long as its characters are in `set`.
std::string_view take_while(std::string_view& text, std::string_view set);
/// Removes and returns the start of `text`, up to a character of `set`.
std::string_view take_until(std::string_view& text, std::string_view set);
/// Removes the start of `text` up to a character of `set`, and that character. Returns the former.
std::string_view take_field(std::string_view& text, std::string_view set);
/// Removes and returns the next stretch of characters that are not in `separators`; empty if there is none.
std::string_view take_word(std::string_view& text, std::string_view separators);
/// Removes `prefix` if `text` starts with it.
bool take_prefix(std::string_view& text, std::string_view prefix);
/// Removes and returns a number in base 10 or 16, of `most` numerals at most.
char32_t take_number(std::string_view& text, int base, int most);

/// Appends a code point as UTF-8. The two halves of a UTF-16 pair may come in turn; `half` holds the first.
void append_utf8(std::string& text, char32_t code, char32_t& half);

}  // namespace sudoku::reading
