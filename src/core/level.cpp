#include "sudoku/core/level.hpp"

namespace sudoku {

std::string_view name_of(Level level) {
  static constexpr std::array<std::string_view, 6> names{"gentle", "easy",   "medium",
                                                         "hard",   "expert", "master"};
  return names[static_cast<int>(level)];
}

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels) {
    if (name_of(level) == name) return level;
  }
  return std::nullopt;
}

}  // namespace sudoku
