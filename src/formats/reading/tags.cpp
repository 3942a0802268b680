#include "formats/reading/tags.hpp"

#include <algorithm>
#include <utility>

#include "formats/entry.hpp"
#include "formats/reading/characters.hpp"
#include "formats/reading/encoding.hpp"

namespace sudoku::reading {
namespace {

constexpr std::size_t longest_name = 32;
constexpr CharacterSet white_space = " \t\r\n";

/// Removes what follows an `&`, if it is an entity, and returns the character that the two stand for.
char32_t take_entity(std::string_view& text) {
  constexpr std::pair<std::string_view, char> named[]{{"amp;", '&'},  {"lt;", '<'},    {"gt;", '>'},
                                                      {"quot;", '"'}, {"apos;", '\''}, {"nbsp;", ' '}};
  if (take_prefix(text, "#")) {
    const bool hexadecimal = take_prefix(text, "x") || take_prefix(text, "X");
    const auto code = hexadecimal ? number_in(take_while(text, decimal_digits | "abcdefABCDEF"), 16)
                                  : number_in(take_while(text, decimal_digits));
    take_prefix(text, ";");
    constexpr unsigned no_break_space = 0xa0;
    return code && code != no_break_space ? *code : ' ';
  }
  for (const auto& [name, character] : named) {
    if (take_prefix(text, name)) return character;
  }
  return '&';
}

}  // namespace

TagScanner::Event TagScanner::read(char character) {
  switch (state_) {
    case State::text:
      if (character != '<') return Event::text;
      word_.clear();
      state_ = State::tag_name;
      break;
    case State::tag_name:
      return read_tag_name(character);
    case State::tag:
      read_tag(character);
      break;
    case State::value:
      if (character == quote_) {
        state_ = State::tag;
        return Event::attribute;
      }
      if (value_.size() < max_line_length) value_ += character;
      break;
    case State::comment:
      if (character == '>' && dashes_ == 2) state_ = State::text;
      dashes_ = character == '-' ? std::min(dashes_ + 1, 2) : 0;
      break;
  }
  return Event::none;
}

TagScanner::Event TagScanner::read_tag_name(char character) {
  if (!is_in(character, white_space | ">")) {
    if (word_.size() < longest_name) word_ += lowered(character);
    if (word_ == "!--") state_ = State::comment;
    return Event::none;
  }
  state_ = character == '>' || word_.empty() ? State::text : State::tag;
  tag_ = std::exchange(word_, {});
  if (tag_.ends_with('/')) tag_.pop_back();
  return Event::tag;
}

void TagScanner::read_tag(char character) {
  if (character == '>') {
    state_ = State::text;
  } else if (is_in(character, "\"'") && word_.ends_with('=')) {
    word_.pop_back();
    attribute_ = std::exchange(word_, {});
    value_.clear();
    quote_ = character;
    state_ = State::value;
  } else if (!is_in(character, white_space) && (word_.size() < longest_name || character == '=')) {
    word_.resize(std::min(word_.size(), longest_name));
    word_ += character;
  }
}

std::string without_entities(std::string_view text) {
  std::string plain;
  while (plain += take_until(text, "&"), take_prefix(text, "&")) append_utf8(plain, take_entity(text));
  return plain;
}

}  // namespace sudoku::reading
