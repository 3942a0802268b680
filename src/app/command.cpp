#include "app/command.hpp"

#include <utility>

#include "core/number.hpp"
#include "core/unit.hpp"

namespace sudoku {

bool read_value(std::string_view text, std::string_view& value) {
  value = text;
  return true;
}

bool read_value(std::string_view text, std::int64_t& value) {
  const auto number = number_in<std::int64_t>(text);
  value = number.value_or(value);
  return number.has_value();
}

bool read_value(std::string_view text, int& value) {
  std::int64_t number = 0;
  if (!read_value(text, number) || !std::in_range<int>(number)) return false;
  value = static_cast<int>(number);
  return true;
}

bool read_value(std::string_view text, Digit& digit) {
  int number = 0;
  if (!read_value(text, number) || number < 1 || number > max_size) return false;
  digit = Digit(number);
  return true;
}

bool read_value(std::string_view text, Level& level) {
  const auto named = level_named(text);
  level = named.value_or(level);
  return named.has_value();
}

}  // namespace sudoku
