#include "coach/presenters.hpp"

namespace sudoku::coach {

void explain_wing(Script& script, const Step& step) {
  const Grid& grid = script.grid;
  const auto [pivot, pincers, digit] = step.as<Wing>();
  const CellSet cells = CellSet::of(pivot) | cells_in(pincers);
  script.lettered = false;
  script.sketch.tint(CellSet::of(pivot));
  script.sketch.show(CellSet::of(pivot));
  script.turn(say("coach.wing.look").with("square", square(pivot)));

  script.lettered = true;
  script.sketch.tint(cells);
  script.sketch.mark(cells, DigitSet::all(), Mark::ring);
  script.sketch.mark(cells, DigitSet::of(digit), Mark::disc);
  script.tell(can_only_be(grid, pivot));
  for (const Cell pincer : pincers) {
    const Digit shared = (grid.candidates(pincer) - DigitSet::of(digit)).first();
    script.sketch.link({pivot, shared}, {pincer, shared}, false);
    script.describe(can_only_be(grid, pincer));
    script.tell(about("coach.wing.case", {pincer, digit}).with("from", square(pivot)).with("other", shared));
  }
  script.tell(one_of_them(cells & grid.places(digit), digit));
  conclude(script, step);
}

}  // namespace sudoku::coach
