#pragma once

namespace sudoku {

/// Keeps the screen on, or lets it sleep. A lock that is refused or taken away is asked for again at the next
/// tap, since Safari gives none without one.
void keep_awake(bool wanted);

}  // namespace sudoku
