#pragma once

#include <optional>

#include "app/action.hpp"
#include "app/backup/backup_file.hpp"
#include "formats/link.hpp"
#include "formats/writer.hpp"
#include "jobs/grading.hpp"
#include "words/text.hpp"

namespace sudoku {

/// A puzzle from outside, on its way to the board.
struct Opening {
  LinkedGame puzzle;
  std::optional<Level> level;
  std::optional<Stamp> collection;
  /// The search for its unfinished game, and its grading.
  Ticket searching = 0;
  Ticket grading = 0;
};

/// The entry screen.
struct EntryState {
  Draft draft;
  Ticket fetching = 0;
  /// The latest diagnosis, and the clues that the latest job was given.
  std::optional<Diagnosis> diagnosis;
  Board diagnosed{};
  Ticket diagnosing = 0;
  /// Whether the grid is known to be complete: it was imported, or Play was pressed.
  bool complete = false;
  /// Whether the grid is on its way to the board.
  bool leaving = false;
};

/// A game of a collection's puzzle.
struct Attempt {
  Stamp collection = 0;
  Board givens{};
  bool solved = false;
};

/// The collections.
struct Shelf {
  /// Oldest first.
  std::vector<Collection> collections;
  /// One for each puzzle that was begun.
  std::vector<Attempt> attempts;
  Ticket listing = 0;

  /// The page on show. Its `collection` and `index` are set before it has loaded.
  CollectionPage shown;
  Ticket loading = 0;
  /// Whether Delete was just pressed once.
  bool confirming = false;

  /// The page that is being graded.
  CollectionPage grading;
  Ticket fetching_to_grade = 0;
  Ticket grading_job = 0;

  /// Null if there is none.
  const Collection* find(Stamp id) const;
  /// Null if the puzzle was never begun.
  const Attempt* attempt(Stamp collection, const Board& givens) const;
};

/// A file or text that is being taken in. Nothing is stored until all of it has been read.
struct Intake {
  std::string name;
  /// The bytes that the browser holds, and how many have been asked for.
  int size = 0;
  int done = 0;
  std::vector<StoredItem> items;
  Ticket peeking = 0;

  /// Puzzles: what has been found, and those not yet in a page of `items`.
  Collection collection;
  std::vector<Board> loose;
  Ticket finding = 0;
  Ticket judging = 0;
  Ticket storing = 0;

  /// A backup: the items that wait to be compared with the stores, and what has come of the earlier ones.
  BackupReader reader;
  std::vector<BackupItem> batch;
  int games_changed = 0;
  std::optional<Stamp> current;
  Ticket reading = 0;
  Ticket comparing = 0;
  Ticket restoring = 0;

  bool busy() const { return (peeking | finding | judging | storing | reading | comparing | restoring) != 0; }
};

/// A backup that is being made.
struct Packing {
  bool to_clipboard = false;
  /// The prefixes of the games and pages to pack, and how many have been asked for.
  std::vector<std::string> prefixes;
  std::size_t done = 0;
  std::vector<std::string> pieces;
  std::int64_t bytes = 0;
  /// Whether something stored was unreadable, and so left out.
  bool gaps = false;
  Ticket listing = 0;
  Ticket fetching = 0;

  bool busy() const { return (listing | fetching) != 0; }
};

/// The player's own puzzles, sharing and backups.
struct OwnState {
  std::optional<Opening> opening;
  EntryState entry;
  Shelf shelf;
  Intake intake;
  Packing packing;
  /// What stands in the text field.
  std::string typed;
  Format export_format = Format::line;
  /// The `Exchange` under way, and the key of the message for its success.
  Ticket exchanging = 0;
  const char* on_exchanged = nullptr;
};

}  // namespace sudoku
