#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// Splits XML or HTML into text, tags and attributes, a character at a time. It scans instead of parsing,
/// since the markup may be of any size, cut off, or pasted in the midst of prose.
class TagScanner {
 public:
  /// What a character completed.
  enum class Event : std::uint8_t {
    none,
    text,       ///< it stands between tags
    tag,        ///< `tag()` is new; its attributes follow
    attribute,  ///< `attribute()` has the quoted `value()`
  };

  /// Reads the next character.
  Event read(char character);

  /// The name of the last tag in small letters, with the `/` of a closing one.
  const std::string& tag() const { return tag_; }
  /// The name of the last attribute.
  const std::string& attribute() const { return attribute_; }
  /// Its value so far, with entities as they were written.
  const std::string& value() const { return value_; }
  /// Whether a tag or a comment is open.
  bool is_in_tag() const { return state_ != State::text; }
  /// Whether an attribute's value is open.
  bool is_in_value() const { return state_ == State::value; }

 private:
  enum class State : std::uint8_t { text, tag_name, tag, value, comment };

  Event read_tag_name(char character);
  void read_tag(char character);

  std::string tag_;
  std::string word_;
  std::string attribute_;
  std::string value_;
  State state_ = State::text;
  char quote_ = '"';
  int dashes_ = 0;
};

/// Text with its numbered entities, XML's named ones and `&nbsp;` resolved.
std::string without_entities(std::string_view text);

}  // namespace sudoku::reading
