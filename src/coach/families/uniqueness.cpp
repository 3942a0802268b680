#include <utility>

#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

/// What follows once an extra candidate is known to be true.
Text consequence(const Step& step) {
  const bool bug = step.technique == Technique::bug;
  const CellSet roof = cells_in(step.extras);
  const DigitSet extra = digits_in(step.extras);
  if (step.type == 1) {
    return say("coach.unique.type1").with("square", squares(roof)).with("digits", digits(extra, one_of));
  }
  if (step.type == 2) return one_of_them(roof, extra.first());
  const char* key = step.type == 4       ? (bug ? "coach.bug.type4" : "coach.unique.type4")
                    : step.hidden_subset ? "coach.unique.hidden"
                                         : "coach.unique.type3";
  return say(key)
      .with("squares", squares(roof, one_of))
      .with("extras", digits(step.type == 4 ? digits_in(step.removals) : extra, one_of))
      .with("others", squares(step.subset_cells))
      .with("digits", digits(step.subset_digits))
      .with("in", in(step.base[0]));
}

}  // namespace

void explain_uniqueness(Script& script, const Step& step) {
  const CellSet cells = set_of(step.cells);
  Sketch& sketch = script.sketch;
  sketch.tint(cells);
  if (step.technique == Technique::bug) {
    sketch.show(CellSet::all());
    script.turn(say("coach.bug.look"));
    script.tell(say("coach.bug.why").with("extras", candidates(step.extras)));
  } else {
    script.turn(say("coach.unique.look").with("n", cells.size()).with("digits", digits(step.digits)));
    for (Cell last = step.cells.back(); const Cell cell : step.cells)
      sketch.join(std::exchange(last, cell), cell);
    sketch.mark(cells, step.digits, Mark::ring);
    script.tell(say("coach.unique.why").with("squares", squares(cells)).with("digits", digits(step.digits)));
    script.describe(say("coach.unique.extras").with("extras", candidates(step.extras)));
  }
  sketch.tint(cells);
  sketch.tint(cells_of(step.base) - cells, Ink::second);
  for (const Candidate extra : step.extras) sketch.mark(extra, Mark::disc);
  sketch.mark(step.type == 4 ? cells_in(step.extras) : step.subset_cells, step.subset_digits, Mark::disc);
  script.tell(consequence(step));
  conclude(script, step);
}

}  // namespace sudoku::coach
