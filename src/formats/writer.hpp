#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/core/board.hpp"

namespace sudoku {

/// The forms in which puzzles are written.
enum class Format : std::uint8_t { line, grid, sdk, json, link };

/// The name of each `Format`, in order.
inline constexpr std::array<std::string_view, 5> format_names{"line", "grid", "sdk", "json", "link"};

/// One puzzle, ending in a line break. Any number of these, one after another, are read back in order.
/// A link starts with `base`, the address of the game.
std::string write_puzzle(const Board& board, Format format, std::string_view base = {});

}  // namespace sudoku
