#include "formats/reading/wrapping.hpp"

#include <algorithm>
#include <utility>

#include "formats/entry.hpp"
#include "formats/reading/characters.hpp"

namespace sudoku::reading {
namespace {

/// A shorter first part may be a row.
constexpr std::size_t shortest_first_part = 10;
/// Mail wraps no narrower, so lines that are all shorter are a grid's rows with a slip in them.
constexpr std::size_t narrowest_wrap = 20;

/// A line without what mail puts at a break: a space when it is flowed, `=` when it is quoted-printable.
std::string_view without_break(std::string_view text) {
  while (!text.empty() && is_in(text.back(), " \t=\\")) text.remove_suffix(1);
  return text;
}

std::string_view last_run(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && is_in(text[start - 1], cell_characters)) --start;
  return text.substr(start);
}

}  // namespace

bool Unwrapper::may_be_wrapped(std::string_view text) {
  const std::string_view run = last_run(without_break(text));
  return run.size() >= shortest_first_part && run.size() < 81 && count_in(run, decimal_digits | ".") != 0 &&
         text.size() < max_line_length / 2;
}

std::vector<NumberedLine> Unwrapper::read(std::string_view text, std::int64_t line) {
  NumberedLine current{std::string(text), line};
  if (is_holding()) {
    const std::string_view so_far = last_run(joined_);
    const std::string_view next = trimmed(unquoted(text));
    std::string_view rest = next;
    // A run keeps to its own blank, which tells it from a full stop or a signature's dashes.
    const std::string_view part = take_while(rest, clues | CharacterSet(so_far));
    const std::size_t cells = so_far.size() + part.size();
    const bool alone = without_break(rest).empty();
    longest_part_ = std::max(longest_part_, part.size());
    if (cells < 81 && alone && part.size() >= shortest_first_part) {
      joined_ += part;
      held_.push_back(std::move(current));
      return {};
    }
    // A short number before words is a count or the next puzzle's own number.
    const bool ends_run = part.size() >= 5 || count_in(rest, letters | decimal_digits) == 0;
    if (cells == 81 && ends_run && longest_part_ >= narrowest_wrap) {
      current = {joined_ + std::string(next), held_.front().number};
      held_.clear();
    }
  }
  std::vector<NumberedLine> settled = release();
  if (may_be_wrapped(current.text)) {
    joined_ = without_break(current.text);
    longest_part_ = last_run(joined_).size();
    held_.push_back(std::move(current));
  } else {
    settled.push_back(std::move(current));
  }
  return settled;
}

std::vector<NumberedLine> Unwrapper::release() { return std::exchange(held_, {}); }

}  // namespace sudoku::reading
