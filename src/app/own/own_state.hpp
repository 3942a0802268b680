#pragma once

#include "app/own/entry_state.hpp"
#include "app/own/intake_state.hpp"
#include "app/own/opening_state.hpp"
#include "app/own/shelf_state.hpp"

namespace sudoku {

/// The ways in for the player's own puzzles.
struct OwnState {
  std::optional<Opening> opening;
  EntryState entry;
  Shelf shelf;
  Intake intake;
  /// What stands in the text field.
  std::string typed;
};

}  // namespace sudoku
