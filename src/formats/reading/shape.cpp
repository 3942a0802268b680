#include "formats/reading/shape.hpp"

#include <utf8/unchecked.h>

#include <algorithm>

#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

constexpr CharacterSet token_separators = " \t|,;&/()[]{}<>\"'";

/// What a line is made of, between separators.
struct Makeup {
  int tokens = 0;
  /// The tokens that have one digit from 1 to 9, and no other.
  int lone_clues = 0;
  int characters = 0;
  int longest_token = 0;
  /// How often the word changes: a blank may be `null`, but it is always the same.
  int words = 0;
  /// Whether all characters but the clues are the same one.
  bool has_one_blank = true;
};

Makeup makeup_of(std::string_view text) {
  Makeup makeup;
  std::string_view last_word;
  char32_t blank = 0;
  for (std::string_view token; !(token = take_word(text, token_separators)).empty();) {
    int characters = 0;
    int other_letters = 0;
    for (const char* next = token.data(); next < token.data() + token.size(); ++characters) {
      const char first_byte = *next;
      const char32_t code = utf8::unchecked::next(next);
      if (is_in(first_byte, clues)) continue;
      if (blank == 0) blank = code;
      makeup.has_one_blank &= code == blank;
      other_letters += is_in(first_byte, letters) || code > 0x7f ? 1 : 0;
    }
    if (other_letters >= 2 && !makeup.has_one_blank && token != last_word) {
      ++makeup.words;
      last_word = token;
    }
    ++makeup.tokens;
    makeup.lone_clues += count_in(token, clues) == 1 && !token.contains('0') && characters <= 3 ? 1 : 0;
    makeup.characters += characters;
    makeup.longest_token = std::max(makeup.longest_token, characters);
  }
  return makeup;
}

}  // namespace

Shape shape_of(std::string_view text) {
  text = trimmed(unquoted(text));
  if (text.size() == 1 && is_in(text[0], blanks)) return {.rows = 1, .faint = true};
  const Makeup makeup = makeup_of(text);
  if (makeup.words > 2) return {};
  const int digits = count_in(text, clues);
  const bool is_spaced_digits = is_all_in(text, clues | " \t");

  const bool whole_of_tokens = makeup.tokens >= 72 && makeup.tokens <= 90;
  const bool whole_of_characters = makeup.characters == 81 && makeup.has_one_blank;
  const bool whole_with_spaces = is_spaced_digits && text.size() >= 60 && makeup.tokens > 12;
  if (digits >= fewest_clues && (whole_of_tokens || whole_of_characters || whole_with_spaces)) {
    return {.rows = 9, .clues = digits};
  }
  if (makeup.tokens >= 8 && makeup.tokens <= 19 && makeup.longest_token <= 11) {
    return {.rows = 1, .clues = makeup.lone_clues};
  }
  const bool in_boxes = count_in(text, "|") >= 2 && makeup.longest_token <= 3 && makeup.words == 0;
  const bool nine_characters = makeup.characters == 9 && makeup.has_one_blank;
  if (repeats_a_clue(text) || !(in_boxes || nine_characters || is_spaced_digits)) return {};
  return {.rows = 1, .clues = digits, .faint = !in_boxes && !nine_characters && makeup.tokens == 1};
}

void ShapeWatch::pass_over(const Shape& shape, std::int64_t line, bool after_gap, Findings& findings) {
  if (shape.rows != 1 || (after_gap && rows_ >= 9 && is_grid())) finish(findings);
  if (shape.rows == 0) return;
  if (rows_ == 0) line_ = line;
  rows_ += shape.rows;
  plain_rows_ += shape.faint ? 0 : shape.rows;
  clues_ += shape.clues;
}

void ShapeWatch::finish(Findings& findings) {
  if (is_grid()) findings.add(refusal_of(line_, Reason::unclear));
  *this = {};
}

/// Nine rows, give or take a few, or one cell a line.
bool ShapeWatch::is_grid() const {
  return ((rows_ >= 7 && plain_rows_ >= 4) || rows_ == 81) && clues_ >= fewest_clues;
}

}  // namespace sudoku::reading
