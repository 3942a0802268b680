#pragma once

#include "coach/script.hpp"

// Showing, from the digits on the board, where a digit can go.

namespace sudoku::coach {

/// The square of `unit` that holds `digit`, if one does.
std::optional<Cell> holder(const Grid& grid, Unit unit, Digit digit);

/// Draws the digits on the board that keep `digit` out of the empty squares of `home` other than `spared`,
/// and returns the sentences that say so.
Text cross_hatch(Script& script, Unit home, Digit digit, CellSet spared);

/// Writes a page that shows why `digit` fits only where it does in `home`.
void walk_places(Script& script, Unit home, Digit digit);

/// Ends the page that says why a direct technique, whose pattern lies in `base`, leaves `single` the one
/// place for its digit in `home`.
void conclude_directly(Script& script, Candidate single, Unit home, Unit base);

/// Writes a direct technique's last page: the cross-hatching that leaves that one place.
void walk_to_single(Script& script, Candidate single, Unit home, Unit base);

}  // namespace sudoku::coach
