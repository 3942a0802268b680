#pragma once

#include "core/packed_grid.hpp"

namespace sudoku {

/// Whether each unit, taken alone, can give its nine cells nine different candidates.
/// Four digits that share three cells fail this, though no single or locked candidate shows it.
bool every_unit_can_be_filled(const PackedGrid& grid);

}  // namespace sudoku
