#pragma once

#include "app/effect.hpp"

// The two stores, `localStorage` and IndexedDB, as one. `docs/saved-data.md` says why there are two.

namespace sudoku {

/// Starts listening to the database and to other tabs. Their answers and news go to `listener`.
void open_storage(bool (*listener)(Action));

/// The items of `localStorage` whose keys start with `prefix`, in order.
std::vector<StoredItem> read_local(std::string_view prefix);

/// Writes to `localStorage` alone; an empty value removes the key. Returns whether it worked.
bool write_local(std::string_view key, std::string_view value);

/// Carries out the effect.
void perform(const Save& save);
/// Carries out the effect.
void perform(const Unmirror& unmirror);
/// Carries out the effect.
void perform(const Fetch& fetch);

}  // namespace sudoku
