#include "app/action.hpp"

namespace sudoku {

std::optional<std::int64_t> parse_number(std::string_view digits, std::int64_t lowest, std::int64_t highest) {
  const bool negative = digits.starts_with('-');
  if (negative) digits.remove_prefix(1);
  if (digits.empty() || digits.size() > 18) return std::nullopt;
  std::int64_t found = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    found = found * 10 + (digit - '0');
  }
  if (negative) found = -found;
  return found >= lowest && found <= highest ? std::optional(found) : std::nullopt;
}

std::optional<std::int64_t> Press::number(std::int64_t lowest, std::int64_t highest) const {
  return parse_number(value, lowest, highest);
}

}  // namespace sudoku
