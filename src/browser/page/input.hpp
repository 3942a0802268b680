#pragma once

#include <string>

namespace sudoku {

/// Turns taps, keys, changes of visibility and changes of address into actions.
void listen_for_input();

/// The query and fragment of the page's address.
std::string address();

/// Takes them out of it, so that a reload does not open the same link again.
void clear_address();

/// Local time less UTC, in minutes.
int utc_offset_minutes();

/// Whether the page can be seen.
bool page_is_visible();

}  // namespace sudoku
