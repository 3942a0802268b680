// The parts of `Implications` that seldom run: the patterns inside a chain, and the proofs that steps carry.

#include <algorithm>

#include "logic/finders.hpp"
#include "logic/implications.hpp"

namespace sudoku {

Literal Implications::off_literal(Candidate candidate) const {
  const Links::Id* id = links.groups[candidate.cell].begin();
  while (links.candidates[*id] != candidate) ++id;
  return 2 * *id;
}

void Implications::find_patterns() {
  Grid left = grid_;
  for (int index = 0; index < count_; ++index) {
    if (order_[index] % 2 == 0) left.remove(links.candidates[order_[index] / 2]);
  }
  Findings findings(Findings::Keep::all, top_rating);
  find_locked_candidates(left, Technique::pointing, findings);
  find_locked_candidates(left, Technique::claiming, findings);
  find_naked_subsets(left, Technique::naked_pair, findings);
  find_hidden_subsets(left, Technique::hidden_pair, findings);
  find_fish(left, Technique::x_wing, findings);
  for (const Step& step : findings.steps) add_pattern(step);
}

void Implications::add_pattern(const Step& step) {
  Node node{.cause = Cause::locked, .unit = step.base[0], .digits = step.digits};
  if (step.technique == Technique::naked_pair) node.cause = Cause::naked_pair;
  if (step.technique == Technique::hidden_pair) node.cause = Cause::hidden_pair;
  if (step.technique == Technique::x_wing) node.cause = Cause::x_wing;
  for (const Cell cell : step.cells) node.pattern.insert(cell);

  // Its parents are the candidates that spoil the pattern on the real grid.
  std::vector<Candidate> spoilers;
  if (node.cause == Cause::naked_pair) {
    add_candidates(spoilers, grid_, node.pattern, DigitSet::all() - step.digits);
  } else {
    for (const Unit unit : step.base)
      add_candidates(spoilers, grid_, cells_of(unit) - node.pattern, step.digits);
  }
  if (spoilers.empty()) return;
  for (const Candidate spoiler : spoilers) node.parents.push_back(off_literal(spoiler));

  const Reason reason(node.parents[0], Links::group_count + patterns_.size());
  patterns_.push_back(std::move(node));
  for (const Candidate removal : step.removals) {
    const Literal off = off_literal(removal);
    if (sizes_[off] == unproved) add(off, reason, size_of_proof(off, reason));
  }
}

Branch Implications::proof_of(Literal literal, bool both) {
  trace_[0] = literal;
  trace_[1] = literal ^ 1;
  Branch branch(mark_proof(both ? 2 : 1));
  std::vector<std::uint16_t> place_of(2 * links.count);
  for (int index = 0, place = 0; index < count_; ++index) {
    const Literal next = order_[index];
    if (marks_[next] != mark_) continue;
    const Reason reason = reasons_[next];
    place_of[next] = place;
    Node& node = branch[place++];
    if (reason.group >= Links::group_count) {
      const Node& pattern = patterns_[reason.group - Links::group_count];
      node = {{}, false, pattern.cause, pattern.unit, {}, pattern.pattern, pattern.digits};
    } else if (index > 0) {
      node = links.node(next / 2, false, reason.group);
    }
    node.candidate = links.candidates[next / 2];
    node.on = next % 2 == 1;
    const Literal* end = list_parents(next, reason, trace_.data());
    for (const Literal* parent = trace_.data(); parent != end; ++parent)
      node.parents.push_back(place_of[*parent]);
  }
  return branch;
}

}  // namespace sudoku
