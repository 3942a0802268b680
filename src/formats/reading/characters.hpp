#pragma once

#include <string>
#include <string_view>

namespace sudoku::reading {

/// The ways to write an empty cell.
inline constexpr const char* blanks = ".0_*xX-";
/// The ways to write a clue.
inline constexpr const char* clues = "123456789";
/// `0` and the clues.
inline constexpr const char* decimal_digits = "0123456789";
/// The blanks and the clues.
inline constexpr const char* cell_characters = ".0123456789_*xX-";

// Sets are C strings and texts go by reference: in WebAssembly, each view passed by value costs a copy in the
// download.

/// Whether `character` is in `set`.
bool is_in(char character, const char* set);
/// How many characters of `text` are in `set`.
int count_in(const std::string_view& text, const char* set);
/// Whether every character of `text` is in `set`.
bool is_all_in(const std::string_view& text, const char* set);
/// Whether `text` has `character`.
bool has(const std::string_view& text, char character);
/// Whether `text` is one character, over and over.
bool is_uniform(const std::string_view& text);
/// Whether `text` has `part`, which is in lower case, in either case.
bool mentions(const std::string_view& text, const char* part);
/// `text` without the characters of `set` at its ends.
std::string_view trimmed(const std::string_view& text, const char* set = " \t");

/// Removes and returns the start of `text`, for as long as its characters are in `set`.
std::string_view take_while(std::string_view& text, const char* set);
/// Removes and returns the start of `text`, up to a character of `set`.
std::string_view take_until(std::string_view& text, const char* set);
/// Removes the start of `text` up to a character of `set`, and that character. Returns the former.
std::string_view take_field(std::string_view& text, const char* set);
/// Removes and returns the next stretch of characters that are not in `separators`; empty if there is none.
std::string_view take_word(std::string_view& text, const char* separators);
/// Removes `prefix` if `text` starts with it.
bool take_prefix(std::string_view& text, const char* prefix);
/// Removes and returns a number in base 10 or 16, of `most` numerals at most.
char32_t take_number(std::string_view& text, int base, int most);

/// Appends a code point as UTF-8. The two halves of a UTF-16 pair may come in turn; `half` holds the first.
void append_utf8(std::string& text, char32_t code, char32_t& half);

}  // namespace sudoku::reading
