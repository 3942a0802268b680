#pragma once

#include "logic/findings.hpp"

namespace sudoku {

/// Names, rates and offers an alternating chain, which runs from a node that is off to one that is on.
void offer_chain(const Grid& grid, Branch chain, Findings& findings);

/// The `size` that `offer_chain` gives a chain of so many nodes, if it has a common name.
constexpr int chain_size(int nodes) { return 2 * nodes; }

}  // namespace sudoku
