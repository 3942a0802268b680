#pragma once

#include "app/library/library_state.hpp"
#include "app/own/shelf_state.hpp"
#include "app/turn_with.hpp"

namespace sudoku {

/// Finds which puzzles of the collections are begun or solved. It goes by their clues, so a game counts
/// wherever its puzzle came from.
void update_tally(TurnWith<Shelf, History> turn);

}  // namespace sudoku
