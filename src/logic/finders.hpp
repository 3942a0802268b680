#pragma once

#include "logic/findings.hpp"

namespace sudoku {

// Each finder offers the steps of the technique that it is given, and may skip those that are not wanted.

/// Pointing and claiming, plain or direct.
void find_locked_candidates(const Grid& grid, Technique technique, Findings& findings);

/// Naked pairs, triples and quads.
void find_naked_subsets(const Grid& grid, Technique technique, Findings& findings);

/// Hidden pairs, triples and quads, plain or direct.
void find_hidden_subsets(const Grid& grid, Technique technique, Findings& findings);

/// X-Wings, Swordfish and Jellyfish.
void find_fish(const Grid& grid, Technique technique, Findings& findings);

/// XY-Wings and XYZ-Wings.
void find_wings(const Grid& grid, Technique technique, Findings& findings);

/// Unique rectangles and unique loops, in one search.
void find_unique_loops(const Grid& grid, Technique technique, Findings& findings);

/// The four types of bivalue universal grave.
void find_bug(const Grid& grid, Technique technique, Findings& findings);

/// Aligned pair and triple exclusion.
void find_aligned_exclusions(const Grid& grid, Technique technique, Findings& findings);

/// All chains and cycles, from `x_cycle` to `mixed_chain`, in one search.
void find_chains(const Grid& grid, Technique technique, Findings& findings);

/// Nishio and the forcing chains. One search finds both cell and region forcing chains.
void find_forcing_chains(const Grid& grid, Technique technique, Findings& findings);

}  // namespace sudoku
