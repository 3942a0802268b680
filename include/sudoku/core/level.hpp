#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sudoku {

/// How hard a puzzle is. `docs/levels.md` defines each level.
enum class Level : std::uint8_t { gentle, easy, medium, hard, expert, master };

/// Every level, easiest first.
inline constexpr std::array all_levels{Level::gentle, Level::easy,   Level::medium,
                                       Level::hard,   Level::expert, Level::master};

/// The level's name in commands and files, such as `gentle`.
std::string_view name_of(Level level);

/// The level that has this name, if any.
std::optional<Level> level_named(std::string_view name);

}  // namespace sudoku
