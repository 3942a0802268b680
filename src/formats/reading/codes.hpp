#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/entry.hpp"

// Puzzles that other programs pack into one word. Each function gives nothing if the word is not of its kind,
// and a refusal if it is but cannot be played.

namespace sudoku::reading {

/// SudokuWiki's two strings with two numerals a cell: base 32, or base 36 after `S9B`. Base 32 has no mark of
/// its own, so a damaged one is refused only if it is `expected`.
std::optional<Entry> read_sudokuwiki_code(std::string_view word, std::int64_t line, bool expected);

/// A game ID of Solo, from Simon Tatham's puzzles, bare or in a link: `3x3:1b6a7…`.
std::optional<Entry> read_solo_id(std::string_view word, std::int64_t line);

/// A link with f-puzzles' packed JSON: `?load=N4Ig…`.
std::optional<Entry> read_f_puzzles_link(std::string_view word, std::int64_t line);

/// GNOME Sudoku's share code: `#7?6P$…`.
std::optional<Entry> read_gnome_code(std::string_view word, std::int64_t line);

}  // namespace sudoku::reading
