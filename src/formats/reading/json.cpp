#include "formats/reading/json.hpp"

#include <limits>

#include "formats/reading/characters.hpp"
#include "formats/reading/line.hpp"
#include "formats/reading/row.hpp"
#include "json/json.hpp"

namespace sudoku::reading {
namespace {

constexpr std::size_t longest_token = 1024;
constexpr std::size_t most_cells = 1024;
constexpr std::size_t longest_row = 20;

/// Whether a key names a solution or a player's work.
bool holds_no_puzzle(std::string_view key) {
  static constexpr const char* words[]{"solu",  "solved",     "answer", "state",    "entries",
                                       "notes", "candidates", "pencil", "progress", "current"};
  for (const char* word : words) {
    if (mentions(key, word)) return !mentions(key, "unsol") && !mentions(key, "initial");
  }
  return false;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (char32_t half = 0; plain += take_until(text, "\\"), take_prefix(text, "\\") && !text.empty();) {
    const char kind = text[0];
    text.remove_prefix(1);
    if (kind == 'u') {
      append_utf8(plain, take_number(text, 16, 4), half);
    } else {
      plain += is_in(kind, "bfnrt") ? ' ' : kind;
    }
  }
  return plain;
}

/// Whether an array is a grid, whole or not, rather than some other list of numbers.
bool resembles_grid(std::string_view cells, int unreadable) {
  const int rows = count_in(cells, "\n");
  const int count = static_cast<int>(cells.size()) - rows;
  return count >= 27 && count >= rows * 6 && unreadable * 8 <= count;
}

}  // namespace

std::size_t JsonForm::read(std::string_view text, bool ends_line, std::int64_t line, Findings& findings) {
  if (!is_open() && count_in(text, "[{") == 0) return text.npos;
  line_ = line;
  std::size_t claim = text.npos;
  std::size_t start = 0;
  bool continued = is_open();
  for (std::size_t index = 0; index < text.size() + (ends_line ? 1 : 0); ++index) {
    const char character = index < text.size() ? text[index] : '\n';
    if (!is_open()) {
      if (!is_in(character, "[{")) continue;
      start = index;
    }
    const std::size_t found_before = findings.entries.size();
    const bool is_json = read(character, findings);
    if (claim == text.npos && (findings.entries.size() > found_before || (continued && !is_open()))) {
      claim = start;
    }
    if (!is_json) finish(findings);
    continued = continued && is_open();
  }
  return claim == text.npos && is_open() ? start : claim;
}

void JsonForm::finish(Findings& findings) {
  excess_depth_ = 0;
  while (is_open()) close(findings);
  token_.clear();
  has_token_ = quoted_ = escaped_ = in_comment_ = false;
  quote_ = 0;
}

/// False if the character shows that this is not JSON.
bool JsonForm::read(char character, Findings& findings) {
  if (in_comment_) {
    in_comment_ = character != '\n';
    return true;
  }
  if (quote_ != 0) {
    if (character == '\n') return false;
    if (character == quote_ && !escaped_) {
      quote_ = 0;
    } else if (token_.size() < longest_token) {
      token_ += character;
    }
    escaped_ = character == '\\' && !escaped_;
    return true;
  }
  if (character == ':') {
    key_ = token_;
    token_.clear();
    has_token_ = quoted_ = false;
    return !key_.empty() && open_.back().cells.empty();
  }
  // A quoted token stays open over spaces, since a colon may yet make it a key.
  if (quoted_ && is_in(character, " \t\n")) return true;
  const bool is_punctuation = is_in(character, " \t\n,[]{}\"'");
  if ((is_punctuation || quoted_) && has_token_ && !end_value(findings)) return false;
  if (is_in(character, "[{")) {
    open(findings);
  } else if (is_in(character, "]}")) {
    close(findings);
  } else if (is_in(character, "\"'")) {
    quote_ = character;
    has_token_ = quoted_ = true;
  } else if (!is_punctuation) {
    token_ += character;
    in_comment_ = token_ == "//" && open_.front().line != line_;
    has_token_ = !in_comment_;
    if (in_comment_) token_.clear();
  }
  return quoted_ || token_.size() < longest_token;
}

void JsonForm::open(Findings& findings) {
  if (open_.size() < max_json_depth) {
    const bool skipped = is_open() && is_skipped();
    open_.push_back({.line = line_, .skipped = skipped});
  } else {
    ++excess_depth_;
    if (!refused_depth_) findings.add_too_large(line_, Limit::json_depth, max_json_depth);
    refused_depth_ = true;
  }
  key_.clear();
}

void JsonForm::close(Findings& findings) {
  key_.clear();
  if (excess_depth_ > 0) {
    --excess_depth_;
    return;
  }
  Bracket closed = std::move(open_.back());
  open_.pop_back();
  refused_depth_ = refused_depth_ && is_open();
  if (closed.skipped || closed.cells.empty()) return;
  if (resembles_grid(closed.cells, closed.unreadable)) {
    Entry entry = entry_from(closed.line, closed.cells);
    if (entry.fault && !entry.fault->unit) entry.fault->count += closed.overflow;
    findings.add(entry);
  } else if (is_open() && closed.cells.size() <= longest_row && !has(closed.cells, '\n')) {
    add_cells(closed.cells += '\n');
  }
}

/// False if the token shows that this is not JSON.
bool JsonForm::end_value(Findings& findings) {
  const std::string token = unescaped(token_);
  const bool quoted = quoted_;
  const bool keyed = !key_.empty();
  const bool skipped = is_skipped() || excess_depth_ > 0;
  if (quoted && open_.size() == 1 && (key_ == "name" || key_ == "title")) findings.offer_name(token);
  key_.clear();
  token_.clear();
  has_token_ = quoted_ = false;

  const char cell = cell_in_field(token);
  const bool is_cells = is_all_in(token, cell_characters);
  if (token.size() > longest_row) return skipped || read_line_form(token, line_, findings) || quoted;
  if (keyed || skipped) return true;
  if (!quoted && count_in(token, "|()=") != 0) return false;
  if (is_cells && token.size() >= 8 && token.size() <= 10) {
    add_cells(token + '\n');
    return true;
  }
  add_cells({&cell, 1});
  if (cell != unreadable_cell || quoted || token == "true" || token == "false" || token == "NaN" ||
      is_all_in(token, "0123456789.eE+-")) {
    return true;
  }
  // A stray word among many values is a slip in a grid; otherwise the bracket belongs to prose.
  return (open_.back().cells.size() > 4 || open_.size() > 1) && open_.back().unreadable <= 2;
}

void JsonForm::add_cells(std::string_view cells) {
  Bracket& bracket = open_.back();
  if (bracket.cells.size() < most_cells) {
    bracket.cells += cells;
    bracket.unreadable += unreadable_in(cells);
  } else if (bracket.overflow < std::numeric_limits<int>::max() / 2) {
    bracket.overflow += static_cast<int>(cells.size()) - count_in(cells, "\n");
  }
}

/// Whether the value that comes next is to be passed over. A key of its own has the last word.
bool JsonForm::is_skipped() const { return key_.empty() ? open_.back().skipped : holds_no_puzzle(key_); }

}  // namespace sudoku::reading
