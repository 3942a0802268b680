#include "coach/presenters.hpp"
#include "coach/presenters/branches.hpp"

namespace sudoku::coach {
namespace {

/// The message `key`, with two nodes as `{from}` and `{other}`, then `{square}` and `{digit}`.
Text between(const char* key, const Node& first, const Node& second) {
  return about(key, second.candidate())
      .with("from", square(first.candidate().cell))
      .with("other", first.digit);
}

/// What goes, given that one of two nodes is true.
Text either(const Node& first, const Node& second) {
  if (first.digit != second.digit) return between("coach.chain.either", first, second);
  return one_of_them(first.cells | second.cells, first.digit);
}

/// That the first node leads to the last, without the links between.
Text end_to_end(const Branch& nodes) { return between("coach.chain.why", nodes.front(), nodes.back()); }

/// The two places of a node that a strong link in a unit turns on.
Text two_places(const Grid& grid, const Node& node) {
  return fits_only(grid, std::get<Node::InUnit>(node.reason).unit, node.digit);
}

/// Writes a page for each pair of nodes, one of which must be true, that removes something.
void walk_results(Script& script, const Step& step) {
  const auto& [nodes, closed_in] = step.as<Chain>();
  for (std::size_t on = closed_in ? 1 : nodes.size() - 1; on < nodes.size(); on += 2) {
    const Node& first = nodes[(on + 1) % nodes.size()];
    const Node& second = nodes[on];
    std::vector<Candidate> lost;
    for (const Candidate removal : step.removals) {
      if (script.rules.clash(removal, first.candidate()) && script.rules.clash(removal, second.candidate())) {
        lost.push_back(removal);
      }
    }
    if (lost.empty()) continue;
    draw_branch(script.sketch, nodes, nodes.size(), 0);
    script.sketch.tint(first.cells | second.cells);
    for (const Candidate removal : lost) {
      script.sketch.mark(removal, Mark::struck);
      script.sketch.link(first.candidate(), removal, false);
      script.sketch.link(second.candidate(), removal, false);
    }
    script.tell(either(first, second));
    script.describe(rules_out(lost));
    script.turn();
  }
}

/// Writes every page of a chain. `outline` tells how its first node leads to its last.
void tell_chain(Script& script, const Step& step, const std::vector<Text>& outline) {
  const auto& [nodes, closed_in] = step.as<Chain>();
  const Node& first = nodes.front();
  const Node& last = nodes.back();
  CellSet cells;
  // A Remote Pair is told as two digits, even where the links of one prove it.
  bool one_digit = step.technique != Technique::remote_pair;
  for (const Node& node : nodes) {
    for (const Cell cell : node.cells) script.name(cell);
    cells = cells | node.cells;
    one_digit &= node.digit == first.digit;
  }
  const auto draw_whole = [&] {
    draw_branch(script.sketch, nodes, nodes.size(), nodes.size());
    if (closed_in) script.sketch.link(last.candidate(), first.candidate(), false);
  };
  script.sketch.tint(cells);
  script.sketch.show(cells);
  script.turn(about(one_digit ? "coach.chain.look.digit" : "coach.chain.look", first.candidate()));

  script.sketch.tint(cells);
  draw_whole();
  for (const Text& sentence : outline) script.tell(sentence);
  script.tell(closed_in ? say("coach.cycle.why") : either(first, last));
  conclude(script, step);

  walk_branch(script, nodes);
  if (closed_in) {
    draw_whole();
    script.turn(between("coach.cycle.closes", last, first));
  }
  walk_results(script, step);
}

}  // namespace

void explain_chain(Script& script, const Step& step) {
  tell_chain(script, step, {end_to_end(step.as<Chain>().nodes)});
}

void explain_xy_chain(Script& script, const Step& step) {
  tell_chain(script, step, {say("coach.xy-chain.why"), end_to_end(step.as<Chain>().nodes)});
}

void explain_remote_pair(Script& script, const Step& step) {
  const Branch& nodes = step.as<Chain>().nodes;
  const DigitSet pair = script.grid.candidates(nodes[0].candidate().cell);
  tell_chain(script, step, {say("coach.remote-pair.why").with("digits", digits(pair)), end_to_end(nodes)});
}

void explain_turbot(Script& script, const Step& step) {
  const Branch& nodes = step.as<Chain>().nodes;
  tell_chain(script, step,
             {two_places(script.grid, nodes[1]), two_places(script.grid, nodes[3]),
              between("coach.turbot.why", nodes[1], nodes[2])});
}

void explain_w_wing(Script& script, const Step& step) {
  const Branch& nodes = step.as<Chain>().nodes;
  const DigitSet pair = script.grid.candidates(nodes[0].candidate().cell);
  tell_chain(script, step,
             {between("coach.w-wing.why", nodes.front(), nodes.back()).with("digits", digits(pair, one_of)),
              two_places(script.grid, nodes[3]), between("coach.w-wing.sees", nodes[1], nodes[4])});
}

}  // namespace sudoku::coach
