#pragma once

#include <cstdint>
#include <vector>

#include "core/cell_set.hpp"
#include "core/digit.hpp"
#include "core/unit.hpp"
#include "logic/technique.hpp"

namespace sudoku {

/// A digit that a cell might hold.
struct Candidate {
  Cell cell;
  Digit digit;

  constexpr bool operator==(const Candidate&) const = default;
};

/// Why a node of a chain follows from its parents.
enum class Cause : std::uint8_t {
  /// It is supposed, and has no parents.
  assumption,
  /// Off: its parent is on in the same cell. On: its parents, the cell's other candidates, are off.
  cell,
  /// Off: its parent is the same digit, on in `unit`. On: its parents, the digit's other places there, are
  /// off.
  unit,
  /// Off, once its parents are off: within `unit`, the digit is left only in `pattern`, which it sees.
  locked,
  /// Off, once its parents are off: the two cells of `pattern`, in `unit`, are left with just `digits`.
  naked_pair,
  /// Off, once its parents are off: within `unit`, `digits` are left only in the two cells of `pattern`.
  hidden_pair,
  /// Off, once its parents are off: in `unit` and a parallel line, the digit is left in the corners
  /// `pattern`.
  x_wing,
};

/// One link of an argument: a candidate held true (on) or false (off).
struct Node {
  Candidate candidate;
  bool on = false;
  Cause cause = Cause::assumption;
  /// For every cause but `assumption` and `cell`.
  Unit unit;
  /// The nodes that it follows from, as indexes of earlier nodes in its branch.
  std::vector<std::uint16_t> parents;
  /// For the last four causes, which only `dynamic_forcing_chain_plus` uses.
  CellSet pattern;
  DigitSet digits;

  bool operator==(const Node&) const = default;
};

/// An assumption, then what follows from it. Every node is needed, and comes after its parents.
using Branch = std::vector<Node>;

/// How the branches of a forcing chain prove its step.
enum class Proof : std::uint8_t {
  /// The step is no forcing chain.
  none,
  /// One branch. Its last node is the opposite of an earlier one, so its assumption is wrong.
  contradiction,
  /// Two branches suppose one candidate on, and off. Both end in the same node.
  both_ways,
  /// A branch for each candidate of `cells[0]`. All end in the same node.
  cell,
  /// A branch for each place of `digits` in `base[0]`. All end in the same node.
  unit,
};

/// A way to fill the cells of an aligned exclusion, and why it fails.
struct Exclusion {
  /// A digit for each of the step's `cells`, in their order.
  std::vector<Digit> digits;
  /// Whether it fails because two cells that see each other would hold the same digit.
  bool repeats = false;
  /// Otherwise, the cell that sees them all and would be left with no candidate.
  Cell emptied;

  bool operator==(const Exclusion&) const = default;
};

/// One deduction, with all that is needed to draw and prove it on the grid that it was found in.
///
/// A step either places one digit or removes candidates. Fields that a technique does not list are empty.
///
/// - Full house, hidden single: `base` is the unit; `cells` the cell; `digits` the digit.
/// - Naked single: `cells` and `digits`.
/// - Pointing, claiming, fish: within the `base` units, `digits` (one) lies only in `cells`, which all lie in
///   the `cover` units. It goes from the rest of the cover.
/// - Naked subsets: `cells`, in `base[0]`, hold only `digits`, which go from the rest of the unit.
/// - Hidden subsets: in `base[0]`, `digits` lie only in `cells`, which lose their other candidates.
/// - Direct techniques: as the plain technique, but what that would remove is in `ruled_out` and stays on the
///   grid. Without those candidates, the placement is a hidden single in `single_unit`.
/// - Wings: `cells` is the pivot, then the two pincers; `digits` is the digit that goes.
/// - Unique rectangle and loop: `cells` in order round the loop, `digits` the two that could swap, and
/// `extras`
///   the other candidates of those cells, one of which must be true. By `type`:
///   1. One cell has extras, and loses `digits`.
///   2. The extras are one digit, which goes from cells that see them all.
///   3. Two cells of `base[0]` have extras. Taken as one cell, they form a naked subset of `subset_digits`
///   with
///      `subset_cells`, and those digits go from the rest of the unit. If `hidden_subset`: in that unit
///      `subset_digits` (which include `digits`) lie only in those two cells and `subset_cells`, which are
///      one fewer than the digits. At most one of the two takes one of `digits`, so `subset_cells` lose the
///      rest.
///   4. Two cells of `base[0]` have extras, and are its only places for `subset_digits` (one of `digits`).
///   They
///      lose the other.
/// - BUG: without `extras`, which lie in `cells`, each cell would have two candidates and each digit two
/// places
///   in a unit, so one extra is true. In type 1 they lie in one cell, which loses the rest. Types 2 and 3 are
///   as above, with any number of cells. In type 4 two cells of `base[0]` are its only places for
///   `subset_digits`, and keep only that and their extras.
/// - Aligned exclusion: `cells` are the two or three cells. `exclusions` lists every way to fill them that
///   uses a removed candidate.
/// - Chains, from `skyscraper` to `mixed_chain`: one branch, whose nodes are off and on in turn, each the
/// parent
///   of the next. The first is supposed off and the last is on, so one of those two is true, and each removal
///   clashes with both. `cells` lists its cells in order, and `digits` its digits. A Remote Pair is a chain
///   whose cells all hold just the two `digits`; like any chain, it removes what its own two ends prove.
/// - Cycles: the same, but the last node turns the first off again (same digit, in `base[0]`). So one end of
///   every on-to-off link is true, and each removal sees both ends of such a link.
/// - Nishio and forcing chains: `proof` and `branches`. What is proved on is placed; what is proved off goes.
struct Step {
  Technique technique = Technique::full_house;
  /// In tenths.
  int rating = 0;
  std::vector<Candidate> placements;
  std::vector<Candidate> removals;

  std::vector<Unit> base;
  std::vector<Unit> cover;
  std::vector<Cell> cells;
  DigitSet digits;

  std::vector<Candidate> ruled_out;
  Unit single_unit;

  int type = 0;
  std::vector<Candidate> extras;
  CellSet subset_cells;
  DigitSet subset_digits;
  bool hidden_subset = false;

  std::vector<Exclusion> exclusions;

  Proof proof = Proof::none;
  std::vector<Branch> branches;

  bool operator==(const Step&) const = default;
};

}  // namespace sudoku
