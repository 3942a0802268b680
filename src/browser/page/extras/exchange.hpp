#pragma once

#include "app/effect.hpp"

namespace sudoku {

/// Carries out the effect, by the file chooser, the clipboard, the share sheet or a download.
void perform(const Exchange& exchange);

}  // namespace sudoku
