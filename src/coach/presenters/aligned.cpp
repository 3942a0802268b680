#include "coach/presenters.hpp"

namespace sudoku::coach {

void explain_aligned(Script& script, const Step& step) {
  const Alignment& alignment = step.as<Alignment>();
  const CellSet cells = cells_in(alignment.cells);
  Sketch& sketch = script.sketch;
  sketch.tint(cells);
  sketch.show(cells);
  script.turn(say("coach.aligned.look").with("squares", squares(cells)));

  sketch.tint(cells);
  CellSet witnesses;
  for (const Exclusion& exclusion : alignment.exclusions) {
    if (exclusion.emptied) witnesses.insert(*exclusion.emptied);
  }
  sketch.tint(witnesses, Shade::second);
  sketch.mark(witnesses, DigitSet::all(), Mark::ring);
  for (const Cell cell : cells) script.describe(can_only_be(script.grid, cell));
  script.tell(say("coach.aligned.why")
                  .with("squares", squares(cells))
                  .with("notes", candidates(step.removals, one_of))
                  .with("others", squares(witnesses, one_of)));
  conclude(script, step);

  for (const Exclusion& exclusion : alignment.exclusions) {
    std::vector<Candidate> tried;
    for (const Cell cell : alignment.cells) tried.push_back({cell, exclusion.digits[tried.size()]});
    sketch.tint(cells);
    for (const Candidate one : tried) {
      sketch.mark(one, Mark::disc);
      if (exclusion.emptied) {
        const Candidate lost{*exclusion.emptied, one.digit};
        if (script.grid.has(lost)) sketch.link(one, lost, false);
        continue;
      }
      for (const Candidate other : tried) {
        if (one.cell < other.cell && script.rules.clash(one, other)) {
          sketch.link(one, other, false);
        }
      }
    }
    script.tell(say("coach.aligned.try").with("notes", candidates(tried)));
    if (!exclusion.emptied) {
      script.turn(say("coach.aligned.repeats"));
      continue;
    }
    sketch.tint(CellSet::of(*exclusion.emptied), Shade::wrong);
    sketch.mark(CellSet::of(*exclusion.emptied), DigitSet::all(), Mark::struck);
    script.tell(can_only_be(script.grid, *exclusion.emptied));
    script.turn(say("coach.aligned.empties"));
  }
}

}  // namespace sudoku::coach
