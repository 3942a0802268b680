#pragma once

#include "app/install/commands.hpp"
#include "app/install/install_state.hpp"
#include "app/turn.hpp"

namespace sudoku {

/// Offers installing after the first win, and answers Install with the browser's prompt or with steps.
void update_install(Turn& turn, const InstallCommand* command, InstallState& install, Installing way);

}  // namespace sudoku
