#pragma once

#include "logic/grid.hpp"

namespace sudoku {

/// What a hidden single rates outside a box. In a box it has its base rating.
inline constexpr int line_single_rating = 15;

/// The candidates that have one place in a unit.
DigitSet lone_digits(const Grid& grid, Unit unit);

/// What the single of a digit that has one place in `unit` rates.
int rating_in(const Grid& grid, Unit unit);

/// Places singles that rate `ceiling` at most, until none is left. It builds no steps, and is far quicker.
void fill_singles(Grid& grid, int ceiling);

}  // namespace sudoku
