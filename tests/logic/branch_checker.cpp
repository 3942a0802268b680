#include "logic/proof_checker.hpp"

namespace sudoku::test {
namespace {

using enum Technique;

bool clash(Candidate a, Candidate b) {
  return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && a.cell.sees(b.cell);
}

/// `left` is the grid without the node's parents.
void check_pattern(const Grid& left, const Node& node) {
  const auto [cell, digit] = node.candidate;
  if (node.cause == Cause::hidden_pair) {
    need(node.pattern.size() == 2 && node.digits.size() == 2, "a pair");
    for (const Digit held : node.digits) need(left.places(held, node.unit) == node.pattern, "a hidden pair");
    return need(node.pattern.contains(cell) && !node.digits.contains(digit), "the pair rules it out");
  }
  need(node.digits.contains(digit) && !node.pattern.contains(cell), "the pattern rules it out");
  if (node.cause == Cause::x_wing) {
    need(node.pattern.size() == 4, "four corners");
    const UnitKind across = node.unit.kind == UnitKind::row ? UnitKind::column : UnitKind::row;
    for (const Cell corner : node.pattern) {
      need(within(left.places(digit, Unit::of(node.unit.kind, corner)), node.pattern), "an X-Wing");
    }
    return need((cells_of(Unit::of(across, cell)) & node.pattern).size() == 2, "it lies in the cover");
  }
  need(within(node.pattern, peers[cell]), "it sees the pattern");
  if (node.cause == Cause::locked)
    return need(left.places(digit, node.unit) == node.pattern, "a locked digit");
  need(node.pattern.size() == 2 && node.digits.size() == 2, "a pair");
  for (const Cell member : node.pattern) need(left.candidates(member) == node.digits, "a naked pair");
}

void check_node(const Grid& grid, const Branch& branch, std::size_t index) {
  const Node& node = branch[index];
  const auto [cell, digit] = node.candidate;
  need(grid.has(node.candidate), "nodes are candidates");
  need((index == 0) == (node.cause == Cause::assumption) && (index == 0) == node.parents.empty(),
       "one assumption");
  if (index == 0) return;
  const bool needs_on = !node.on && node.cause <= Cause::unit;
  Grid left = grid;
  for (const std::size_t parent : node.parents) {
    need(parent < index && branch[parent].on == needs_on, "parents come first, in the right state");
    left.remove(branch[parent].candidate);
  }
  if (node.cause > Cause::unit) return check_pattern(left, node);
  if (node.on) {
    return need(node.cause == Cause::cell ? left.candidates(cell) == DigitSet::of(digit)
                                          : left.places(digit, node.unit) == CellSet::of(cell),
                "it is all that is left");
  }
  const Candidate parent = branch[node.parents.at(0)].candidate;
  need(clash(parent, node.candidate), "it clashes with its parent");
  need(node.cause == Cause::cell
           ? parent.cell == cell
           : parent.digit == digit && node.unit.contains(parent.cell) && node.unit.contains(cell),
       "the cause of the clash");
}

void check_chain(const Step& step) {
  const Branch& chain = step.branches.at(0);
  need(!chain.front().on && chain.back().on && step.placements.empty(), "a chain runs from off to on");
  const bool cycle = step.technique == x_cycle || step.technique == y_cycle || step.technique == mixed_cycle;
  need(!cycle || (step.base.at(0).contains(chain.front().candidate.cell) &&
                  step.base[0].contains(chain.back().candidate.cell) &&
                  clash(chain.front().candidate, chain.back().candidate)),
       "a cycle closes");
  for (const Candidate removal : step.removals) {
    bool proved = false;
    for (std::size_t on = cycle ? 1 : chain.size() - 1; on < chain.size(); on += 2) {
      proved |=
          clash(removal, chain[on].candidate) && clash(removal, chain[(on + 1) % chain.size()].candidate);
    }
    need(proved, "a removal clashes with both ends");
  }
}

void check_forcing(const Grid& grid, const Step& step) {
  const bool places = step.removals.empty();
  need(step.removals.size() <= 1, "one conclusion");
  const Candidate target = places ? step.placements[0] : step.removals[0];
  const Node& first = step.branches.at(0).front();
  if (step.proof == Proof::contradiction) {
    const Node& last = step.branches[0].back();
    const auto opposes = [&](const Node& node) {
      return node.candidate == last.candidate && node.on != last.on;
    };
    need(std::ranges::any_of(step.branches[0], opposes), "a contradiction");
    return need(first.candidate == target && first.on != places, "the assumption is refuted");
  }
  Grid left = grid;
  for (const Branch& branch : step.branches) {
    need(branch.back().candidate == target && branch.back().on == places, "the branches agree");
    if (branch.front().on) left.remove(branch.front().candidate);
  }
  if (step.proof == Proof::both_ways) {
    const Node& second = step.branches.at(1).front();
    return need(first.candidate == second.candidate && first.on != second.on, "both ways are tried");
  }
  need(step.proof == Proof::cell ? left.candidates(step.cells.at(0)).empty()
                                 : left.places(step.digits.first(), step.base.at(0)).empty(),
       "every choice is tried");
}

}  // namespace

void check_branches(const Grid& grid, const Step& step) {
  for (const Branch& branch : step.branches) {
    for (std::size_t index = 0; index < branch.size(); ++index) check_node(grid, branch, index);
  }
  if (step.technique >= Technique::nishio) return check_forcing(grid, step);
  check_chain(step);
}

}  // namespace sudoku::test
