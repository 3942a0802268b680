#pragma once

namespace sudoku {

/// Turns the browser's Back into the action `Back`.
void watch_back_button();

/// Keeps one entry in the browser's history for each thing that Back should close. None is made before the
/// first touch or key, since Chrome's Back would skip it, and the game's own entry with it.
void keep_back_steps(int steps);

}  // namespace sudoku
