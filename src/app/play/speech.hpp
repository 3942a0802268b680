#pragma once

#include "app/turn.hpp"

// The board in words, for a screen reader.

namespace sudoku {

/// A square's place and what it holds, as in "Row 1, column 2: notes 4 and 7."
Text describe_square(Cell cell, int digit, DigitSet notes);

/// The same, for a square of a position.
Text describe_square(const Position& position, Cell cell);

/// "4, 7".
Text list_digits(DigitSet digits);

/// Reads out the selected square's row, column or box.
void read_out(Turn& turn, UnitKind kind);

}  // namespace sudoku
