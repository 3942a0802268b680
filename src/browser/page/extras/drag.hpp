#pragma once

namespace sudoku {

/// Lets a drag over the board select several squares. While it is off, nothing listens to the pointer.
void allow_dragging(bool allowed);

}  // namespace sudoku
