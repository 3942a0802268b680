#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/entry.hpp"

namespace sudoku::reading {

/// The puzzle in a link's `p=` (this game, sudokUI), `bd=` (SudokuWiki) or `s=` (Sudoku Exchange, long or
/// short). Nothing if the word is no such link.
std::optional<Entry> read_web_link(std::string_view word, std::int64_t line);

}  // namespace sudoku::reading
