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

/// The shape of text that is all cells.
Shape bare_shape_of(std::string_view text) {
  const bool is_81_long = text.size() == 81;
  text = trimmed(text);
  if (text.size() == 1 && is_in(text[0], blanks)) return {.rows = 1, .faint = true};
  const Makeup makeup = makeup_of(text);
  if (makeup.words > 2) return {};
  const int digits = count_in(text, clues);
  const bool is_spaced_digits = is_all_in(text, clues | " \t");

  const bool whole_of_tokens = makeup.tokens >= 72 && makeup.tokens <= 90;
  const bool whole_of_characters = makeup.characters == 81 && makeup.has_one_blank;
  const bool whole_with_spaces =
      is_spaced_digits && (is_81_long || (text.size() >= 60 && makeup.tokens > 12));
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

/// Whether a word has two different letters, which cells and their one blank have not.
bool is_prose(std::string_view word) {
  take_until(word, letters);
  return !word.empty() && count_in(word, letters) > std::ranges::count(word, word[0]);
}

/// Removes the start of `text` up to a word of prose or a sign that ends a label, and that. Returns the
/// former.
std::string_view take_stretch(std::string_view& text) {
  const std::string_view start = text;
  while (!text.empty()) {
    const std::string_view before = start.substr(0, start.size() - text.size());
    if (is_in(text[0], ":=")) {
      text.remove_prefix(1);
      return before;
    }
    if (take_while(text, token_separators).empty() && is_prose(take_until(text, token_separators | ":="))) {
      return before;
    }
  }
  return start;
}

/// The shape of a part of a line. A few numbers are common in prose, so they count only if `may_be_short`,
/// and plainly only where gaps between them could be blanks.
Shape part_shape_of(std::string_view part, bool may_be_short) {
  Shape shape = bare_shape_of(part);
  if (shape.rows == 1 && makeup_of(part).characters < 9) {
    if (!may_be_short) return {};
    shape.faint = !trimmed(part).contains("  ");
  }
  shape.labelled = true;
  return shape;
}

/// The likeliest shape among the parts of a line that labels and remarks leave.
Shape labelled_shape_of(std::string_view text) {
  const bool is_table_row = trimmed(text).starts_with('|');
  Shape best;
  const auto consider = [&](std::string_view part, bool ends_line) {
    const Shape shape = part_shape_of(part, ends_line && !is_table_row);
    if (shape.rows > best.rows || (shape.rows == best.rows && best.faint && !shape.faint)) best = shape;
  };
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view field = take_field(rest, ",;\t|\"");
    if (field.size() >= 81 && field.size() < text.size()) consider(field, false);
  }
  if (const std::size_t colon = text.rfind(':'); colon != text.npos) consider(text.substr(colon + 1), true);
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view stretch = take_stretch(rest);
    const bool ends_line = stretch.data() + stretch.size() == text.data() + text.size();
    // What is left of a label may be a number and a dash.
    for (int dropped = 0; dropped <= 2 && !trimmed(stretch).empty(); ++dropped) {
      consider(stretch, ends_line);
      take_word(stretch, token_separators);
    }
  }
  return best;
}

}  // namespace

Shape shape_of(std::string_view text) {
  text = unquoted(text);
  const Shape bare = bare_shape_of(text);
  const bool may_hold_more = bare.rows == 0 || (bare.rows == 1 && text.size() > 81);
  const Shape labelled = may_hold_more ? labelled_shape_of(text) : Shape{};
  return labelled.rows > bare.rows ? labelled : bare;
}

void ShapeWatch::pass_over(const Shape& shape, std::int64_t line, bool after_gap, Findings& findings) {
  if (shape.rows != 1 || (after_gap && rows_ >= 9 && is_grid())) finish(findings);
  if (shape.rows == 0) return;
  // A title that ends in a number is not where the grid starts.
  if (unlabelled_rows_ == 0 && plain_rows_ == 0) line_ = line;
  unlabelled_rows_ += shape.labelled ? 0 : shape.rows;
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
  return ((rows_ >= 7 && plain_rows_ >= 4) || unlabelled_rows_ == 81) && clues_ >= fewest_clues;
}

}  // namespace sudoku::reading
