#pragma once

#include "app/action.hpp"
#include "app/own/collection.hpp"

namespace sudoku {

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

}  // namespace sudoku
