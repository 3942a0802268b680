#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Lists, shows and deletes collections, and grades them in the background.
void update_shelf(Turn& turn);

/// Reads the list of collections, with their progress.
void list_collections(Turn& turn);

/// Opens the sheet of a collection at one of its pages.
void show_collection(Turn& turn, Stamp id, int page);

}  // namespace sudoku
