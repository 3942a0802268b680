#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

using enum Technique;

bool clash(Candidate a, Candidate b) {
  return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && a.cell.sees(b.cell);
}

/// The message `key`, with two candidates as `{from}` and `{other}`, then `{square}` and `{digit}`.
Text between(const char* key, Candidate first, Candidate second) {
  return about(key, second).with("from", square(first.cell)).with("other", first.digit);
}

/// What goes, given that one of two candidates is true.
Text either(Candidate first, Candidate second) {
  if (first.digit != second.digit) return between("coach.chain.either", first, second);
  return one_of_them(CellSet::of(first.cell) | CellSet::of(second.cell), first.digit);
}

/// Tells how the first node leads to the last: in full for a short pattern, else in outline.
void tell_outline(Script& script, const Step& step) {
  const Branch& chain = step.branches[0];
  const Candidate first = chain.front().candidate;
  const Candidate last = chain.back().candidate;
  switch (step.technique) {
    case skyscraper:
    case two_string_kite:
    case turbot_fish:
      script.tell(fits_only(script.grid, chain[1].unit, chain[1].candidate.digit));
      script.tell(fits_only(script.grid, chain[3].unit, chain[3].candidate.digit));
      return script.tell(between("coach.turbot.why", chain[1].candidate, chain[2].candidate));
    case w_wing:
      script.tell(between("coach.w-wing.why", first, last).with("digits", digits(step.digits, one_of)));
      script.tell(fits_only(script.grid, chain[3].unit, chain[3].candidate.digit));
      return script.tell(between("coach.w-wing.sees", chain[1].candidate, chain[4].candidate));
    case remote_pair:
      script.tell(say("coach.remote-pair.why").with("digits", digits(step.digits)));
      break;
    case xy_chain:
      script.tell(say("coach.xy-chain.why"));
      break;
    default:
      break;
  }
  script.tell(between("coach.chain.why", first, last));
}

/// Writes a page for each pair of nodes, one of which must be true, that removes something.
void walk_results(Script& script, const Step& step, bool cycle) {
  const Branch& chain = step.branches[0];
  for (std::size_t on = cycle ? 1 : chain.size() - 1; on < chain.size(); on += 2) {
    const Candidate first = chain[(on + 1) % chain.size()].candidate;
    const Candidate second = chain[on].candidate;
    std::vector<Candidate> lost;
    for (const Candidate removal : step.removals) {
      if (clash(removal, first) && clash(removal, second)) lost.push_back(removal);
    }
    if (lost.empty()) continue;
    draw_branch(script.sketch, chain, chain.size(), 0);
    script.sketch.tint(CellSet::of(first.cell) | CellSet::of(second.cell));
    for (const Candidate removal : lost) {
      script.sketch.mark(removal, Mark::struck);
      script.sketch.link(first, removal, false);
      script.sketch.link(second, removal, false);
    }
    script.tell(either(first, second));
    script.describe(rules_out(lost));
    script.turn();
  }
}

}  // namespace

void explain_chain(Script& script, const Step& step) {
  const Branch& chain = step.branches[0];
  const Candidate first = chain.front().candidate;
  const Candidate last = chain.back().candidate;
  const bool cycle = step.technique == x_cycle || step.technique == y_cycle || step.technique == mixed_cycle;
  CellSet cells;
  for (const Node& node : chain) {
    script.name(node.candidate.cell);
    cells.insert(node.candidate.cell);
  }
  script.sketch.tint(cells);
  script.sketch.show(cells);
  script.turn(about(step.digits.size() == 1 ? "coach.chain.look.digit" : "coach.chain.look", first));

  script.sketch.tint(cells);
  draw_branch(script.sketch, chain, chain.size(), chain.size());
  tell_outline(script, step);
  if (cycle) script.sketch.link(last, first, false);
  script.tell(cycle ? say("coach.cycle.why") : either(first, last));
  conclude(script, step);

  walk_branch(script, chain);
  if (cycle) {
    draw_branch(script.sketch, chain, chain.size(), chain.size());
    script.sketch.link(last, first, false);
    script.turn(between("coach.cycle.closes", last, first));
  }
  walk_results(script, step, cycle);
}

}  // namespace sudoku::coach
