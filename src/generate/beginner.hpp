#pragma once

#include <cstdint>

#include "sudoku/core/level.hpp"
#include "sudoku/core/puzzle.hpp"

namespace sudoku {

/// What `generate` gives for Gentle and Easy; any higher level is taken as Easy. It tests hidden
/// singles by itself, so that the page's module need not hold the ladder of techniques.
Puzzle generate_beginner(Level level, std::uint64_t seed);

/// Whether a puzzle meets Gentle's terms in whatever order its cells are filled, and so in any shuffle.
bool is_gentle_on_every_path(const Puzzle& puzzle);

}  // namespace sudoku
