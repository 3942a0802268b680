#include "formats/reading/opensudoku.hpp"

#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

constexpr std::size_t longest_name = 32;
constexpr const char* white_space = " \t\r\n";

std::string without_entities(std::string_view text) {
  // Each character, and then its name.
  static constexpr const char* entities[]{"&amp;", "<lt;", ">gt;", "\"quot;", "'apos;"};
  std::string plain;
  for (char32_t half = 0; plain += take_until(text, "&"), take_prefix(text, "&");) {
    char32_t code = '&';
    if (take_prefix(text, "#")) {
      code = take_number(text, take_prefix(text, "x") ? 16 : 10, 7);
      take_prefix(text, ";");
    } else {
      for (const char* entity : entities) {
        if (!take_prefix(text, entity + 1)) continue;
        code = entity[0];
        break;
      }
    }
    append_utf8(plain, code, half);
  }
  return plain;
}

/// The cells of a game: as they stand in version 1; in version 2, triples of value, notes and editable.
std::string cells_of(std::string_view data) {
  std::string packed;
  while (!data.empty()) packed += take_word(data, white_space);
  std::string_view rest = packed;
  if (!take_prefix(rest, "version:")) return packed;
  take_number(rest, 10, 1);
  std::string cells;
  while (!rest.empty()) {
    const std::string_view value = take_field(rest, "|");
    take_field(rest, "|");
    const std::string_view editable = take_field(rest, "|");
    const bool readable = value.size() == 1 && (editable == "0" || editable == "1");
    cells += !readable ? unreadable_cell : editable == "0" ? value[0] : '.';
  }
  return cells;
}

}  // namespace

bool OpenSudokuForm::starts_in(std::string_view text) {
  return has(text, '<') &&
         (mentions(text, "<opensudoku") || (mentions(text, "<game") && mentions(text, "data=")));
}

void OpenSudokuForm::read(std::string_view text, bool ends_line, std::int64_t line, Findings& findings) {
  line_ = line;
  for (const char character : text) read(character, findings);
  if (ends_line) read(' ', findings);
}

void OpenSudokuForm::finish(Findings& findings) {
  if (state_ == State::value) end_value(findings);
}

void OpenSudokuForm::read(char character, Findings& findings) {
  const bool space = is_in(character, white_space);
  switch (state_) {
    case State::text:
      if (character == '<') {
        if (tag_ == "name") findings.offer_name(without_entities(value_));
        tag_.clear();
        tag_line_ = line_;
        state_ = State::tag_name;
      }
      break;
    case State::tag_name:
      if (!space && character != '>') {
        if (tag_.size() < longest_name) tag_ += character;
        if (tag_ == "!--") state_ = State::comment;
        break;
      }
      if (tag_ == "opensudoku") in_document_ = true;
      if (tag_ == "/opensudoku") in_document_ = false;
      state_ = State::tag;
      attribute_.clear();
      [[fallthrough]];
    case State::tag:
      if (character == '>' || (is_in(character, "\"'") && attribute_.ends_with('='))) {
        state_ = character == '>' ? State::text : State::value;
        quote_ = character;
        value_.clear();
        return;
      }
      if (!space && attribute_.size() < longest_name) attribute_ += character;
      break;
    case State::value:
      if (character == quote_) end_value(findings);
      break;
    case State::comment:
      if (character == '>' && last_ == '-' && before_last_ == '-') state_ = State::text;
      break;
  }
  if (value_.size() < max_line_length) value_ += character;
  before_last_ = last_;
  last_ = character;
}

void OpenSudokuForm::end_value(Findings& findings) {
  if (tag_ == "game" && attribute_ == "data=")
    findings.add(entry_from(tag_line_, cells_of(without_entities(value_))));
  if (tag_ == "folder" && attribute_ == "name=") findings.offer_name(without_entities(value_));
  attribute_.clear();
  state_ = State::tag;
}

}  // namespace sudoku::reading
