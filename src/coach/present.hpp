#pragma once

#include "coach/script.hpp"

namespace sudoku::coach {

/// Puts a step that was found on `grid` into words and pictures. The hint's `move` is left empty.
Hint present(const Grid& grid, const Step& step, Style style = {});

/// Says that the ladder has nothing, and offers the digit `answer`. The hint's `move` is left empty.
Hint present_reveal(const Grid& grid, Candidate answer, Style style = {});

}  // namespace sudoku::coach
