#include "logic/chains/chain_step.hpp"

#include "logic/chains/links.hpp"

namespace sudoku {
namespace {

using enum Technique;

/// What a chain is made of, which decides its name.
struct Makeup {
  CellSet cells;
  DigitSet digits;
  /// How many times it enters a cell.
  int stops = 0;
  /// Whether every strong link lies within a cell.
  bool all_in_cells = true;
  /// Whether all its cells hold the same two candidates.
  bool one_pair = true;

  Makeup(const Grid& grid, const Branch& chain) {
    const DigitSet pair = grid.candidates(chain.front().candidate().cell);
    for (CellSet last; const Node& node : chain) {
      stops += node.cells != last ? 1 : 0;
      last = node.cells;
      cells = cells | node.cells;
      digits.insert(node.digit);
      all_in_cells &= !node.on || node.is<Node::InCell>();
      one_pair &= pair.size() == 2 && grid.candidates(node.candidate().cell) == pair;
    }
  }

  bool one_digit() const { return digits.size() == 1; }
};

/// The row or column that holds the cells of both nodes, if there is one.
std::optional<Unit> line_between(const Rules& rules, const Node& a, const Node& b) {
  for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
    const Unit line = rules.unit_of(kind, a.candidate().cell);
    if (rules.cells_of(line).contains_all(b.cells)) return line;
  }
  return std::nullopt;
}

/// Names a chain of one digit and four nodes. The links of the named ones are put in the units that name
/// them.
Technique name_turbot(const Grid& grid, Branch& chain) {
  const Rules& rules = grid.rules();
  const std::array lines{line_between(rules, chain[0], chain[1]), line_between(rules, chain[2], chain[3])};
  for (const std::optional<Unit> line : lines) {
    if (!line || grid.places(chain[0].digit, *line).size() != 2) return turbot_fish;
  }
  const bool parallel = lines[0]->kind == lines[1]->kind;
  const std::optional<Unit> middle = parallel ? line_between(rules, chain[1], chain[2])
                                              : rules.unit_of(UnitKind::box, chain[1].candidate().cell);
  if (!middle || !rules.cells_of(*middle).contains_all(chain[2].cells)) return turbot_fish;
  chain[1].reason = Node::InUnit{*lines[0]};
  chain[2].reason = Node::InUnit{*middle};
  chain[3].reason = Node::InUnit{*lines[1]};
  return parallel ? skyscraper : two_string_kite;
}

Technique name_open_chain(const Grid& grid, Branch& chain, const Makeup& makeup) {
  if (makeup.one_digit()) return chain.size() == 4 ? name_turbot(grid, chain) : x_chain;
  if (makeup.all_in_cells) return xy_chain;
  const bool is_w_wing = chain.size() == 6 && makeup.stops == 4 && makeup.digits.size() == 2 &&
                         chain[0].digit == chain[5].digit && chain[1].is<Node::InCell>() &&
                         chain[5].is<Node::InCell>();
  return is_w_wing ? w_wing : mixed_chain;
}

/// The unit in which a chain's last node turns its first off again, if there is one.
std::optional<Unit> closing_unit(const Rules& rules, const Branch& chain) {
  if (chain.front().digit != chain.back().digit) return std::nullopt;
  return rules.shared_unit(chain.front().cells | chain.back().cells);
}

/// The candidates outside a cycle that see both ends of one of its weak links.
std::vector<Candidate> removals_of_cycle(const Grid& grid, const Branch& chain, CellSet own_cells) {
  Grid after = grid;
  CellSet changed;
  for (std::size_t index = 1; index < chain.size(); index += 2) {
    const Node& on = chain[index];
    const Node& off = chain[(index + 1) % chain.size()];
    if (on.digit != off.digit) continue;
    const CellSet lost =
        (grid.places(on.digit) & grid.rules().common_peers(on.cells | off.cells)) - own_cells;
    for (const Cell cell : lost) after.remove({cell, on.digit});
    changed = changed | lost;
  }
  std::vector<Candidate> removals = grid.candidates(changed, DigitSet::all());
  std::erase_if(removals, [&](Candidate candidate) { return after.has(candidate); });
  return removals;
}

/// The candidates that clash with both ends of a chain.
std::vector<Candidate> removals_of_ends(const Grid& grid, Candidate first, Candidate last) {
  const Rules& rules = grid.rules();
  const auto near = [&](Cell cell) { return rules.peers(cell) | CellSet::of(cell); };
  std::vector<Candidate> removals;
  for (const Cell cell : near(first.cell) & near(last.cell)) {
    for (const Digit digit : grid.candidates(cell)) {
      if (rules.clash({cell, digit}, first) && rules.clash({cell, digit}, last))
        removals.push_back({cell, digit});
    }
  }
  return removals;
}

}  // namespace

void offer_chain(const Grid& grid, Branch chain, Findings& findings) {
  Grid outside = grid;
  for (const Node& node : chain) {
    // A chain that meets itself holds a shorter one.
    if (!outside.has(node.candidate())) return;
    outside.remove(node.candidate());
  }
  const int length = static_cast<int>(chain.size());
  const Makeup makeup(grid, chain);
  // These are naked subsets and XY-Wings.
  if (makeup.all_in_cells && length < 8) return;

  if (const std::optional<Unit> closed_in = closing_unit(grid.rules(), chain)) {
    if (auto removals = removals_of_cycle(grid, chain, makeup.cells); !removals.empty()) {
      const Technique technique = makeup.one_digit() ? x_cycle : makeup.all_in_cells ? y_cycle : mixed_cycle;
      Step step = removing(technique, std::move(removals), Chain{std::move(chain), closed_in});
      step.rating += length_rating(length);
      return findings.offer(std::move(step), chain_size(length));
    }
  }

  auto removals = removals_of_ends(outside, chain.front().candidate(), chain.back().candidate());
  const Technique technique = name_open_chain(grid, chain, makeup);
  Step step = removing(technique, std::move(removals), Chain{std::move(chain)});
  // The standard scale counts the target as a node at both ends.
  const int nodes = length + 2;
  step.rating += length_rating(nodes);
  if (makeup.one_pair && makeup.cells.size() >= 4 && (makeup.one_digit() || makeup.all_in_cells)) {
    step.technique = remote_pair;
  }
  const bool nameless = step.technique == turbot_fish || (step.technique == mixed_chain && length == 6);
  findings.offer(std::move(step), chain_size(nodes) + (nameless ? 1 : 0));
}

}  // namespace sudoku
