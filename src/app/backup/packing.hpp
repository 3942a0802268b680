#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Opens the backup sheet, and writes backups to a file or the clipboard, a few games at a time.
void update_packing(Turn& turn);

}  // namespace sudoku
