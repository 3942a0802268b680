#pragma once

#include "coach/script.hpp"

// Each `explain_` function writes the pages of one family of techniques: where to look, why, then any links.

namespace sudoku::coach {

/// Techniques that are explained alike.
enum class Family : std::uint8_t {
  single,
  locked,
  fish,
  naked_subset,
  hidden_subset,
  wing,
  uniqueness,
  aligned,
  chain,
  forcing,
};

/// The family of a technique.
Family family_of(Technique technique);

/// Full house, hidden single and naked single.
void explain_single(Script& script, const Step& step);
/// Pointing and claiming, direct or not.
void explain_locked(Script& script, const Step& step);
/// X-Wing, Swordfish and Jellyfish.
void explain_fish(Script& script, const Step& step);
/// Naked pairs, triples and quads.
void explain_naked_subset(Script& script, const Step& step);
/// Hidden pairs, triples and quads, direct or not.
void explain_hidden_subset(Script& script, const Step& step);
/// XY-Wing and XYZ-Wing.
void explain_wing(Script& script, const Step& step);
/// Unique rectangles and loops, and BUG.
void explain_uniqueness(Script& script, const Step& step);
/// Aligned pair and triple exclusion.
void explain_aligned(Script& script, const Step& step);
/// Chains and cycles.
void explain_chain(Script& script, const Step& step);
/// Nishio and forcing chains.
void explain_forcing(Script& script, const Step& step);

/// The cells of several units.
CellSet cells_of(std::span<const Unit> units);
using sudoku::cells_of;

/// Ends the page that says why: writes the candidates that the step counts, and shows what it comes to.
void conclude(Script& script, const Step& step);

/// Draws the digits on the board that keep `digit` out of the empty squares of `home` other than `spared`,
/// and returns the sentences that say so.
Text cross_hatch(Script& script, Unit home, Digit digit, CellSet spared);

/// Ends the page that says why a direct technique places its digit.
void conclude_directly(Script& script, const Step& step);

/// Writes a direct technique's last page: the cross-hatching that leaves one place.
void walk_to_single(Script& script, const Step& step);

/// Writes a page that shows why `digit` fits only where it does in `home`.
void walk_places(Script& script, Unit home, Digit digit);

/// Draws the first `count` nodes of a branch, with the arrows of the last `arrows` of them.
void draw_branch(Sketch& sketch, const Branch& branch, std::size_t count, std::size_t arrows);

/// Writes a page for each node of a branch after its first.
void walk_branch(Script& script, const Branch& branch);

}  // namespace sudoku::coach
