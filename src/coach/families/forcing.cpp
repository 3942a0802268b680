#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

/// More arrows than this in one picture are only a tangle; the walk shows them all.
constexpr std::size_t most_arrows = 24;

Text supposition(const Node& node) {
  return about(node.on ? "coach.suppose.on" : "coach.suppose.off", node.candidate);
}

/// The cases that between them cover everything, or the supposition that fails.
void tell_cases(Script& script, const Step& step) {
  const Node& start = step.branches[0].front();
  if (step.proof == Proof::contradiction) {
    script.tell(supposition(start));
    return script.tell(about("coach.forcing.contradiction", step.branches[0].back().candidate));
  }
  if (step.proof == Proof::cell) script.tell(can_only_be(script.grid, start.candidate.cell));
  if (step.proof == Proof::both_ways) script.tell(about("coach.forcing.both", start.candidate));
  if (step.proof == Proof::unit) script.tell(fits_only(script.grid, step.base[0], start.candidate.digit));
  script.tell(say("coach.forcing.agree"));
}

}  // namespace

void explain_forcing(Script& script, const Step& step) {
  Sketch& sketch = script.sketch;
  const Candidate start = step.branches[0].front().candidate;
  const CellSet origin = step.proof == Proof::unit ? cells_of(step.base) : CellSet::of(start.cell);
  const Text verdict = step.placements.empty() ? about("coach.so.off", step.removals[0])
                                               : about("coach.so.on", step.placements[0]);
  for (const Branch& branch : step.branches) script.name(branch.front().candidate.cell);
  sketch.tint(origin);
  sketch.show(origin);
  script.turn(
      step.proof == Proof::unit
          ? say("coach.forcing.look.unit").with("in", in(step.base[0])).with("digit", start.digit)
          : about(step.proof == Proof::cell ? "coach.forcing.look.cell" : "coach.forcing.look", start));

  sketch.tint(origin);
  if (step.proof == Proof::contradiction)
    sketch.tint(CellSet::of(step.branches[0].back().candidate.cell), Ink::wrong);
  for (const Branch& branch : step.branches) {
    draw_branch(sketch, branch, branch.size(), most_arrows / step.branches.size());
  }
  tell_cases(script, step);
  script.tell(verdict);
  conclude(script, step);

  for (int index = 0; const Branch& branch : step.branches) {
    sketch.tint(origin);
    sketch.show(origin);
    draw_branch(sketch, branch, 1, 0);
    if (step.branches.size() > 1) script.tell(say("coach.forcing.case").with("n", ++index));
    script.turn(supposition(branch.front()));
    walk_branch(script, branch);
  }
  // The walk ends where it began, with the verdict now earned.
  script.hint.pages.push_back(Page(script.hint.pages[why_page]));
}

}  // namespace sudoku::coach
