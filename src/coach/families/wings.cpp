#include "coach/families/families.hpp"

namespace sudoku::coach {

void explain_wing(Script& script, const Step& step) {
  const Grid& grid = script.grid;
  const Cell pivot = step.cells[0];
  const Digit digit = step.digits.first();
  const CellSet cells = set_of(step.cells);
  script.lettered = false;
  script.sketch.tint(CellSet::of(pivot));
  script.sketch.show(CellSet::of(pivot));
  script.turn(say("coach.wing.look").with("square", square(pivot)));

  script.lettered = true;
  script.sketch.tint(cells);
  script.sketch.mark(cells, DigitSet::all(), Mark::ring);
  script.sketch.mark(cells, step.digits, Mark::disc);
  script.tell(can_only_be(grid, pivot));
  for (const Cell pincer : std::span(step.cells).subspan(1)) {
    const Digit shared = (grid.candidates(pincer) - step.digits).first();
    script.sketch.link({pivot, shared}, {pincer, shared}, false);
    script.describe(can_only_be(grid, pincer));
    script.tell(about("coach.wing.case", {pincer, digit}).with("from", square(pivot)).with("other", shared));
  }
  script.tell(one_of_them(step.technique == Technique::xy_wing ? cells - CellSet::of(pivot) : cells, digit));
  conclude(script, step);
}

}  // namespace sudoku::coach
