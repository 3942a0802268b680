// The parts of `Implications` that seldom run: the patterns inside a chain, and the proofs that steps carry.

#include <cassert>

#include "logic/chains/implications.hpp"
#include "logic/finders.hpp"

namespace sudoku {
namespace {

/// The candidates of `grid` that spoil a subset or a fish which was found without them.
std::vector<Candidate> spoilers_of(const Step& step, const Grid& grid) {
  if (const auto* subset = std::get_if<Subset>(&step.evidence)) {
    return subset->kind == Subset::Kind::naked
               ? grid.candidates(subset->cells, DigitSet::all() - subset->digits)
               : grid.candidates(grid.empty_cells(subset->unit) - subset->cells, subset->digits);
  }
  const Fish& fish = step.as<Fish>();
  std::vector<Candidate> spoilers;
  for (const Unit unit : fish.base) {
    for (const Cell cell : grid.places(fish.digit, unit) - fish.cells) spoilers.push_back({cell, fish.digit});
  }
  return spoilers;
}

}  // namespace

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
  for (Finder* find : {find_pointing, find_claiming, find_naked_pair, find_hidden_pair, find_x_wing}) {
    find(left, findings);
  }
  for (Step& step : findings.steps) add_pattern(std::move(step));
}

void Implications::add_pattern(Step step) {
  std::vector<Literal> parents;
  for (const Candidate spoiler : spoilers_of(step, grid_)) parents.push_back(off_literal(spoiler));
  if (parents.empty()) return;
  assert(parents.size() <= most_parents);

  const Reason reason(parents[0], Links::max_groups + patterns_.size());
  patterns_.push_back({std::move(step), std::move(parents)});
  for (const Candidate removal : patterns_.back().step.removals) {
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
    node = links.node(next / 2, next % 2 == 1, Node::Supposed{});
    if (reason.group >= Links::max_groups) {
      node.reason = Node::Proved{std::make_shared<Step>(patterns_[reason.group - Links::max_groups].step)};
    } else if (index > 0) {
      node.reason = Links::reason_of(reason.group);
    }
    const Literal* end = list_parents(next, reason, trace_.data());
    for (const Literal* parent = trace_.data(); parent != end; ++parent)
      node.parents.push_back(place_of[*parent]);
  }
  return branch;
}

}  // namespace sudoku
