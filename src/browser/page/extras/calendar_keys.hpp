#pragma once

namespace sudoku {

/// Lets the arrow keys move the focus from day to day in the calendar.
void watch_calendar_keys();

}  // namespace sudoku
