#include <utility>

#include "coach/presenters.hpp"

namespace sudoku::coach {
namespace {

/// Marks and says what follows once an extra candidate is known to be true.
struct ConsequenceTeller {
  Script& script;
  const Step& step;
  const DeadlyPattern& pattern;
  CellSet roof = cells_in(pattern.extras);
  DigitSet extras = digits_in(pattern.extras);

  Text operator()(DeadlyPattern::OneCell /*consequence*/) const {
    return say("coach.unique.type1").with("square", squares(roof)).with("digits", digits(extras, one_of));
  }

  Text operator()(DeadlyPattern::OneDigit /*consequence*/) const { return one_of_them(roof, extras.first()); }

  Text operator()(const Subset& subset) const {
    script.sketch.mark(subset.cells, subset.digits, Mark::disc);
    return say(subset.kind == Subset::Kind::hidden ? "coach.unique.hidden" : "coach.unique.type3")
        .with("squares", squares(roof, one_of))
        .with("extras", digits(extras, one_of))
        .with("others", squares(subset.cells))
        .with("digits", digits(subset.digits))
        .with("in", in(script.rules, subset.unit));
  }

  Text operator()(DeadlyPattern::LockedDigit locked) const {
    script.sketch.mark(roof, DigitSet::of(locked.digit), Mark::disc);
    return say(step.technique == Technique::bug ? "coach.bug.type4" : "coach.unique.type4")
        .with("squares", squares(roof, one_of))
        .with("extras", digits(digits_in(step.removals), one_of))
        .with("digits", locked.digit)
        .with("in", in(script.rules, locked.unit));
  }
};

/// Ends the page that says why, for a pattern in `cells`.
void conclude_deadly(Script& script, const Step& step, CellSet cells) {
  const DeadlyPattern& pattern = step.as<DeadlyPattern>();
  script.sketch.tint(cells);
  if (const auto home = pattern.unit())
    script.sketch.tint(script.rules.cells_of(*home) - cells, Shade::second);
  for (const Candidate extra : pattern.extras) script.sketch.mark(extra, Mark::disc);
  script.tell(std::visit(ConsequenceTeller{script, step, pattern}, pattern.consequence));
  conclude(script, step);
}

}  // namespace

void explain_unique_loop(Script& script, const Step& step) {
  const DeadlyPattern& pattern = step.as<DeadlyPattern>();
  const auto& loop = std::get<DeadlyPattern::Loop>(pattern.shape);
  const CellSet cells = cells_in(loop.cells);
  script.sketch.tint(cells);
  script.turn(say("coach.unique.look").with("n", cells.size()).with("digits", digits(loop.digits)));

  for (Cell last = loop.cells.back(); const Cell cell : loop.cells)
    script.sketch.join(std::exchange(last, cell), cell);
  script.sketch.mark(cells, loop.digits, Mark::ring);
  script.tell(say("coach.unique.why").with("squares", squares(cells)).with("digits", digits(loop.digits)));
  script.describe(say("coach.unique.extras").with("extras", candidates(pattern.extras)));
  conclude_deadly(script, step, cells);
}

void explain_bug(Script& script, const Step& step) {
  const DeadlyPattern& pattern = step.as<DeadlyPattern>();
  const CellSet crowded = std::get<DeadlyPattern::Grave>(pattern.shape).crowded;
  script.sketch.tint(crowded);
  script.sketch.show(script.rules.cells());
  script.turn(say("coach.bug.look"));

  script.tell(say("coach.bug.why").with("extras", candidates(pattern.extras)));
  conclude_deadly(script, step, crowded);
}

}  // namespace sudoku::coach
