#pragma once

#include <expected>

#include "formats/entry.hpp"
#include "sudoku/core/puzzle.hpp"

namespace sudoku {

/// The puzzle that a grid makes, or the first fault that applies: `conflict` (rows are searched first, then
/// columns, then boxes), `no_solution` or `many_solutions`.
std::expected<Puzzle, Fault> judge(const Board& board);

}  // namespace sudoku
