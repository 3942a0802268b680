#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace sudoku {

/// The whole number that all of `text` spells, if it fits.
template <class Number = unsigned>
std::optional<Number> number_in(std::string_view text, int base = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace sudoku
