#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/reading/row.hpp"

namespace sudoku::reading {

/// A row of pencil marks in which some cells say what they are: `u5` and `*5*` are entries, `<5>` is a clue,
/// and `{257}` or `[257]` are notes. Nothing if none does.
std::optional<Row> read_marked_cells(std::string_view text);

/// Blanks the single digits that the rest of a grid shows to be notes: a bare one where clues are `<5>`, and
/// `{5}` where clues are bare.
void blank_lone_notes(std::span<Row> grid);

}  // namespace sudoku::reading
