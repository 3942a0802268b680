#pragma once

namespace sudoku::cli {

/// After a failed read or write: whether to try again. It waits a moment if the other end was not ready.
bool should_retry();

/// Whether a file descriptor leads to a terminal.
bool is_terminal(int descriptor);

}  // namespace sudoku::cli
