#pragma once

#include "logic/technique.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku::coach {

/// Digits from which the ladder soon needs `technique`.
Board example_of(Technique technique);

}  // namespace sudoku::coach
