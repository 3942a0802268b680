#pragma once

namespace sudoku {

/// JSON nested deeper than this is refused.
inline constexpr int max_json_depth = 32;

}  // namespace sudoku
