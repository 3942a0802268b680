#include "logic/chain_step.hpp"

#include "logic/links.hpp"

namespace sudoku {
namespace {

using enum Technique;

bool clash(Candidate a, Candidate b) {
  return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && peers[a.cell].contains(b.cell);
}

/// The line that holds both cells, or else their box.
UnitKind kind_between(const Node& a, const Node& b) {
  if (a.candidate.cell.row() == b.candidate.cell.row()) return UnitKind::row;
  return a.candidate.cell.column() == b.candidate.cell.column() ? UnitKind::column : UnitKind::box;
}

/// Names a chain of one digit and four nodes. The links of the named ones are put in the lines that name
/// them.
Technique name_turbot(const Grid& grid, Branch& chain) {
  std::array<Unit, 2> lines;
  for (int half = 0; half < 2; ++half) {
    const Node& on = chain[2 * half + 1];
    lines[half] = Unit::of(kind_between(chain[2 * half], on), on.candidate.cell);
    if (lines[half].kind == UnitKind::box || grid.places(on.candidate.digit, lines[half]).size() != 2) {
      return turbot_fish;
    }
  }
  const bool parallel = lines[0].kind == lines[1].kind;
  const Unit middle =
      Unit::of(parallel ? kind_between(chain[1], chain[2]) : UnitKind::box, chain[1].candidate.cell);
  if (!middle.contains(chain[2].candidate.cell) || (parallel && middle.kind == UnitKind::box))
    return turbot_fish;
  chain[1].unit = lines[0];
  chain[2].unit = middle;
  chain[3].unit = lines[1];
  return parallel ? skyscraper : two_string_kite;
}

}  // namespace

void offer_chain(const Grid& grid, Branch& chain, Findings& findings) {
  const int length = static_cast<int>(chain.size());
  const Candidate first = chain.front().candidate;
  const Candidate last = chain.back().candidate;
  Step step;
  CellSet cells;
  Grid outside = grid;
  int links_in_cells = 0;
  bool one_pair = grid.candidates(first.cell).size() == 2;
  for (const Node& node : chain) {
    // A chain that meets itself holds a shorter one.
    if (!outside.has(node.candidate)) return;
    outside.remove(node.candidate);
    if (step.cells.empty() || step.cells.back() != node.candidate.cell)
      step.cells.push_back(node.candidate.cell);
    cells.insert(node.candidate.cell);
    step.digits.insert(node.candidate.digit);
    links_in_cells += node.on && node.cause == Cause::cell ? 1 : 0;
    one_pair &= grid.candidates(node.candidate.cell) == grid.candidates(first.cell);
  }
  const bool one_digit = step.digits.size() == 1;
  const bool all_in_cells = 2 * links_in_cells == length;
  // These are naked subsets and XY-Wings.
  if (all_in_cells && length < 8) return;

  if (first.digit == last.digit && peers[first.cell].contains(last.cell)) {
    Grid after = grid;
    for (int index = 1; index < length; index += 2) {
      const Candidate on = chain[index].candidate;
      const Candidate off = chain[(index + 1) % length].candidate;
      if (on.digit != off.digit) continue;
      for (const Cell cell : (peers[on.cell] & peers[off.cell]) - cells) after.remove({cell, on.digit});
    }
    for (const Cell cell : all_cells) {
      add_candidates(step.removals, grid, CellSet::of(cell), DigitSet::all() - after.candidates(cell));
    }
  }
  const bool cycle = !step.removals.empty();
  if (cycle) {
    step.technique = one_digit ? x_cycle : all_in_cells ? y_cycle : mixed_cycle;
    step.base.push_back(shared_unit(CellSet::of(first.cell) | CellSet::of(last.cell)));
  } else {
    for (const Cell cell : peers[first.cell] | CellSet::of(first.cell)) {
      for (const Digit digit : outside.candidates(cell)) {
        if (clash({cell, digit}, first) && clash({cell, digit}, last)) step.removals.push_back({cell, digit});
      }
    }
    const bool is_w_wing = length == 6 && step.cells.size() == 4 && step.digits.size() == 2 &&
                           first.digit == last.digit && chain[1].cause == Cause::cell &&
                           chain[5].cause == Cause::cell;
    step.technique = one_digit      ? (length == 4 ? name_turbot(grid, chain) : x_chain)
                     : all_in_cells ? xy_chain
                     : is_w_wing    ? w_wing
                                    : mixed_chain;
  }
  const int nodes = cycle ? length : length + 2;
  step.rating = base_rating(step.technique) + length_rating(nodes);
  if (!cycle && one_pair && cells.size() >= 4 && (one_digit || all_in_cells)) {
    step.technique = remote_pair;
    step.digits = grid.candidates(first.cell);
  }
  const bool nameless = step.technique == turbot_fish || (step.technique == mixed_chain && length == 6);
  step.branches.push_back(std::move(chain));
  findings.offer(step, chain_size(nodes) + (nameless ? 1 : 0));
}

}  // namespace sudoku
