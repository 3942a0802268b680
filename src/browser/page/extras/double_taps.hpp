#pragma once

#include "view/view.hpp"

// Older hands tap twice where they mean once. So a second tap on the same spot, soon after the first changed
// what lies there, does nothing. Clicks without a pointer, from keys and screen readers, always count.

namespace sudoku {

/// Drops such taps before any other listener hears them.
void watch_double_taps();

/// After each drawing: covers the spot for as long as a tap there would be dropped. What lies beneath then
/// neither lights up nor takes the focus, and a script that waits for a control to be reachable waits for
/// this.
void cover_changed_spot(const View& view);

}  // namespace sudoku
