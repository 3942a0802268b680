#pragma once

#include <span>

#include "app/turn.hpp"
#include "game/saved_game.hpp"

// Reading and writing saved data. `docs/saved-data.md` lists the keys and their formats.

namespace sudoku {

/// The start of the keys of a game's log.
std::string log_prefix(Stamp game);
/// The key of a part of a game's log; `part` is a stamp that no other part has.
std::string log_key(Stamp game, Stamp part);
/// The start of the keys of the summaries of every game of this puzzle.
std::string summary_prefix(const Board& givens);
/// The key of a game's summary.
std::string summary_key(const GameHeader& header);

/// The game that the key of a log's part or of a summary names; 0 if it is malformed.
Stamp game_in_key(std::string_view key);

/// A stamp after every one that this tab has made or seen.
Stamp new_stamp(Turn& turn);
/// Makes later stamps come after `stamp`.
void witness(Turn& turn, Stamp stamp);

/// Writes to both stores at the end of the turn; an empty value removes the key. A key that a later version
/// holds is left alone, and the value goes beside it, where a fetch by prefix finds it.
void save(Turn& turn, std::string key, std::string value);

/// Copies an item that one store holds into the other. It is tried once and never kept for a retry, by when
/// another tab may have written something newer.
void save_copy(Turn& turn, StoredItem item);

/// Removes a key, even while the stores refuse to take anything: that may be what makes room.
void discard(Turn& turn, std::string key);

/// Drops an unsaved value that has been outdated, as by another tab.
void forget_unsaved(Turn& turn, std::string_view key);

/// Changes a setting, and saves them all.
void save_choice(Turn& turn, Choice choice);

/// Moves a damaged item to a key under `aside/`, or marks one of a later version as not to be written.
void set_aside(Turn& turn, const StoredItem& item, Unreadable why);

/// Of the items whose key starts with `key`, the readable one with the latest `at`. Damaged ones are set
/// aside, and with `mend` the chosen one is copied to a store that lacks it.
template <class T>
std::optional<T> read_latest(Turn& turn, std::span<const StoredItem> items, std::string_view key,
                             bool mend = true) {
  std::optional<T> latest;
  const StoredItem* source = nullptr;
  for (const StoredItem& item : items) {
    if (!item.key.starts_with(key)) continue;
    auto read = read_stored<T>(item.value);
    if (!read && mend) set_aside(turn, item, read.error());
    if (!read || (latest && latest->at > read->at)) continue;
    latest = std::move(*read);
    source = &item;
  }
  if (!latest) return latest;
  witness(turn, latest->at);
  if (mend && !(source->in_local && source->in_database))
    save_copy(turn, {std::string(key), source->value, source->in_local, source->in_database});
  return latest;
}

/// A game as the stores hold it.
struct Gathered {
  /// Every record that could be read, if any part could.
  std::optional<SavedGame> saved;
  /// Whether a part was unreadable.
  std::optional<Unreadable> fault;
  /// Whether a damaged part had no sound copy.
  bool records_lost = false;
};

/// Unites the parts of a game's log among `items`. With `mend`, damaged parts are set aside and sound ones
/// are copied to a store that lacks them. A game with a part of a later version is not read at all.
Gathered gather(Turn& turn, std::span<const StoredItem> items, Stamp game, bool mend);

}  // namespace sudoku
