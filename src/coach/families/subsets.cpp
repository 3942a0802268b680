#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

/// Writes the first page, and the argument of the second.
void explain_subset(Script& script, const Step& step, const char* look, const char* why) {
  const Unit home = step.base[0];
  const CellSet cells = set_of(step.cells);
  script.sketch.tint(cells_of(home));
  script.turn(say(look).with("in", in(home)).with("n", cells.size()));

  script.sketch.tint(cells_of(home));
  script.sketch.mark(cells, step.digits, Mark::disc);
  script.tell(
      say(why).with("in", in(home)).with("squares", squares(cells)).with("digits", digits(step.digits)));
}

}  // namespace

void explain_naked_subset(Script& script, const Step& step) {
  explain_subset(script, step, "coach.naked.look", "coach.naked.why");
  conclude(script, step);
}

void explain_hidden_subset(Script& script, const Step& step) {
  explain_subset(script, step, "coach.hidden.look", "coach.hidden.why");
  if (step.placements.empty()) return conclude(script, step);
  script.sketch.show(cells_of(step.base));
  conclude_directly(script, step);
  for (const Digit digit : step.digits) walk_places(script, step.base[0], digit);
  script.sketch.mark(set_of(step.cells), step.digits, Mark::disc);
  walk_to_single(script, step);
}

}  // namespace sudoku::coach
