#pragma once

#include <span>

#include "app/turn.hpp"

namespace sudoku {

/// Keeps the board in step with the stores: loads games, takes in what other tabs save, and looks again
/// when the page comes back.
void update_sync(Turn& turn);

/// Reads the settings, the note of the current game, and that game's log.
Pending<Fetch> fetch_current(Turn& turn);

/// Reads them afresh, and takes in whatever is new.
void look_again(Turn& turn);

/// Adopts the settings and the current game among `items`, where they are later than this tab's.
void take_settings_and_current(Turn& turn, std::span<const StoredItem> items, bool mend = true);

/// Adopts the current game's log among `items`, mends the stores, and tells of any damage.
void take_log(Turn& turn, std::span<const StoredItem> items, bool mend = true);

}  // namespace sudoku
