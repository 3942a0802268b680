#pragma once

#include <optional>

#include "app/action.hpp"
#include "app/own/draft.hpp"
#include "jobs/diagnosis.hpp"

namespace sudoku {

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

}  // namespace sudoku
