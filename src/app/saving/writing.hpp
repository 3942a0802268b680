#pragma once

#include "app/turn.hpp"

// Getting a turn's writes into the stores, however long that takes.

namespace sudoku {

/// How long unsaved data waits for the next try if nothing else is saved, in milliseconds.
inline constexpr int retry_interval = 3000;

/// The one `Save` of all that the turn wrote, which may be nothing. What both stores refuse is kept, and goes
/// with every later one until one succeeds.
Save finish_writing(Turn& turn);

/// Adds to a reading of the stores what they should hold but have refused, as if `localStorage` had it.
Fetched with_unsaved(Fetched fetched, const Unsaved& unsaved);

}  // namespace sudoku
