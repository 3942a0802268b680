#pragma once

namespace sudoku {

/// Turns the browser's Back into the action `Back`.
void watch_back_button();

/// Keeps one entry in the browser's history for each thing that Back should close. They are made as the
/// player opens things, since Chrome skips entries that were made without a tap.
void keep_back_steps(int steps);

}  // namespace sudoku
