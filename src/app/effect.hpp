#pragma once

#include "app/action.hpp"

// Everything that the game can ask of the browser, as data. They are carried out in order.

namespace sudoku {

/// Writes items to the database in one transaction. An empty value removes its key.
struct Save {
  std::vector<StoredItem> items;
  /// Whether they go to `localStorage` as well, which also tells the other tabs.
  bool mirrored = true;
  /// If not 0, `Saved` follows.
  Ticket receipt = 0;
};

/// Frees `localStorage` of the keys that start with `prefix`, once the database is known to have them.
struct Unmirror {
  std::string prefix;
};

/// Reads the keys that start with any of `prefixes` from both stores. `Fetched` follows.
struct Fetch {
  Ticket ticket = 0;
  std::vector<std::string> prefixes;
  /// To read one prefix in batches: the database gives at most `limit` keys, unless that is 0, and none
  /// before `from`. `localStorage` gives all of its own each time.
  std::string from;
  int limit = 0;
};

/// Runs a job in the worker, after those asked for before it. `Answered` follows.
struct Ask {
  Ticket ticket = 0;
  std::string request;
  std::string payload;
};

/// Stops a job, which is then never answered.
struct Cancel {
  Ticket ticket = 0;
};

/// Loads all that the play screen does not need. `ExtrasLoaded` follows.
struct LoadExtras {};

/// Asks the browser not to wipe the site's storage.
struct Persist {};

/// Buzzes the phone.
struct Vibrate {
  int milliseconds = 0;
};

/// Shows the browser's own prompt to install the game.
struct PromptInstall {};

/// Opens the browser's dialog for printing.
struct Print {};

/// Any effect.
using Effect =
    std::variant<Save, Unmirror, Fetch, Ask, Cancel, LoadExtras, Persist, PromptInstall, Print, Vibrate>;

}  // namespace sudoku
