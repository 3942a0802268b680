#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// The cells in a link's `p=` (this game, sudokUI), `bd=` (SudokuWiki) or `s=` (Sudoku Exchange, long or
/// short). Nothing if the word is no such link.
std::optional<std::string> cells_in_link(std::string_view word);

}  // namespace sudoku::reading
