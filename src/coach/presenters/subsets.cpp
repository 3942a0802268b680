#include "coach/presenters.hpp"
#include "coach/presenters/cross_hatching.hpp"

namespace sudoku::coach {
namespace {

/// Writes the first page, and the argument of the second.
void tell_subset(Script& script, const Subset& subset) {
  const char* prefix = subset.kind == Subset::Kind::naked ? "coach.naked." : "coach.hidden.";
  const Text where = in(script.rules, subset.unit);
  script.sketch.tint(subset.unit);
  script.turn(say(prefix, "look").with("in", where).with("n", subset.cells.size()));

  script.sketch.tint(subset.unit);
  script.sketch.mark(subset.cells, subset.digits, Mark::disc);
  script.tell(say(prefix, "why")
                  .with("in", where)
                  .with("squares", squares(subset.cells))
                  .with("digits", digits(subset.digits)));
}

}  // namespace

void explain_subset(Script& script, const Step& step) {
  tell_subset(script, step.as<Subset>());
  conclude(script, step);
}

void explain_direct_subset(Script& script, const Step& step) {
  const auto& direct = step.as<Direct<Subset>>();
  const Subset& subset = direct.pattern;
  tell_subset(script, subset);
  script.sketch.show(script.rules.cells_of(subset.unit));
  conclude_directly(script, step.placements[0], direct.unit, subset.unit);
  for (const Digit digit : subset.digits) walk_places(script, subset.unit, digit);
  script.sketch.mark(subset.cells, subset.digits, Mark::disc);
  walk_to_single(script, step.placements[0], direct.unit, subset.unit);
}

}  // namespace sudoku::coach
