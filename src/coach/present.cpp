#include "coach/present.hpp"

#include "coach/families/families.hpp"
#include "coach/premises.hpp"

namespace sudoku::coach {

Family family_of(Technique technique) {
  using enum Technique;
  switch (technique) {
    case full_house:
    case hidden_single:
    case naked_single:
      return Family::single;
    case direct_pointing:
    case direct_claiming:
    case pointing:
    case claiming:
      return Family::locked;
    case x_wing:
    case swordfish:
    case jellyfish:
      return Family::fish;
    case naked_pair:
    case naked_triple:
    case naked_quad:
      return Family::naked_subset;
    case direct_hidden_pair:
    case direct_hidden_triple:
    case hidden_pair:
    case hidden_triple:
    case hidden_quad:
      return Family::hidden_subset;
    case xy_wing:
    case xyz_wing:
      return Family::wing;
    case unique_rectangle:
    case unique_loop:
    case bug:
      return Family::uniqueness;
    case aligned_pair_exclusion:
    case aligned_triple_exclusion:
      return Family::aligned;
    default:
      return technique < nishio ? Family::chain : Family::forcing;
  }
}

CellSet cells_of(std::span<const Unit> units) {
  CellSet cells;
  for (const Unit one : units) cells = cells | cells_of(one);
  return cells;
}

void conclude(Script& script, const Step& step) {
  script.sketch.show(Premises(step).cells());
  for (const Candidate removal : step.removals) script.sketch.mark(removal, Mark::struck);
  for (const Candidate placement : step.placements) script.sketch.ghost(placement);
  if (step.proof == Proof::none) script.describe(script.hint.result);
  script.turn();
}

Hint present(const Grid& grid, const Step& step, Style style) {
  Script script(grid, style);
  Hint& hint = script.hint;
  hint.technique = name_of(step.technique);
  hint.title = say("technique.", hint.technique);
  if (step.placements.empty()) {
    hint.action = say("coach.do.remove");
    hint.result = rules_out(step.removals);
  } else {
    hint.action = say("coach.do.place").with("digit", step.placements[0].digit);
    hint.result = about("coach.placed", step.placements[0]);
  }
  // In the order of `Family`.
  constexpr void (*explainers[])(Script&, const Step&){
      explain_single, explain_locked,     explain_fish,    explain_naked_subset, explain_hidden_subset,
      explain_wing,   explain_uniqueness, explain_aligned, explain_chain,        explain_forcing};
  explainers[static_cast<int>(family_of(step.technique))](script, step);
  return std::move(hint);
}

Hint present_reveal(const Grid& grid, Candidate answer, Style style) {
  Script script(grid, style);
  script.hint.title = say("coach.reveal.title");
  script.hint.action = say("coach.do.reveal");
  script.hint.result = about("coach.placed", answer);
  script.turn(say("coach.reveal.look"));
  script.sketch.tint(CellSet::of(answer.cell));
  script.turn(say("coach.reveal.why").with("square", square(answer.cell)));
  return std::move(script.hint);
}

}  // namespace sudoku::coach
