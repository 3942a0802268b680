#pragma once

#include "app/own/correcting_state.hpp"
#include "app/own/entry_state.hpp"
#include "app/own/intake_state.hpp"
#include "app/own/opening_state.hpp"
#include "app/own/shelf_state.hpp"

namespace sudoku {

/// The ways in for the player's own puzzles.
struct OwnState {
  OpeningState opening;
  EntryState entry;
  Correcting correcting;
  Shelf shelf;
  Intake intake;
  /// What stands in the text field.
  std::string typed;
};

}  // namespace sudoku
