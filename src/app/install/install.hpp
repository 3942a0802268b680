#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Offers installing after the first win, and answers Install with the browser's prompt or with steps.
void update_install(Turn& turn);

}  // namespace sudoku
