#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

/// Draws a digit that is confined to the cover within the base.
void draw_confined(Sketch& sketch, const Step& step) {
  sketch.tint(cells_of(step.base));
  for (const Unit cover : step.cover) {
    if (cover.kind == UnitKind::box) {
      sketch.tint(cells_of(cover) - cells_of(step.base), Ink::second);
    } else {
      sketch.beam(cover.cell(0), cover.cell(8));
    }
  }
  sketch.mark(set_of(step.cells), step.digits, Mark::disc);
}

}  // namespace

void explain_locked(Script& script, const Step& step) {
  const Unit base = step.base[0];
  const Digit digit = step.digits.first();
  script.sketch.tint(cells_of(base));
  script.turn(say("coach.locked.look").with("in", in(base)).with("digit", digit));

  draw_confined(script.sketch, step);
  if (step.placements.empty()) script.describe(cross_hatch(script, base, digit, set_of(step.cells)));
  script.tell(
      say("coach.locked.why").with("in", in(base)).with("digit", digit).with("cover", in(step.cover[0])));
  if (step.placements.empty()) return conclude(script, step);
  conclude_directly(script, step);
  walk_places(script, base, digit);
  draw_confined(script.sketch, step);
  walk_to_single(script, step);
}

void explain_fish(Script& script, const Step& step) {
  const Digit digit = step.digits.first();
  script.sketch.tint(cells_of(step.base));
  script.turn(say("coach.locked.look").with("in", in_lines(step.base)).with("digit", digit));

  draw_confined(script.sketch, step);
  script.tell(say(step.base[0].kind == UnitKind::row ? "coach.fish.rows" : "coach.fish.columns")
                  .with("in", in_lines(step.base))
                  .with("digit", digit)
                  .with("cover", in_lines(step.cover)));
  conclude(script, step);
}

}  // namespace sudoku::coach
