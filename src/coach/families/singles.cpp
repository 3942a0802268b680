#include "coach/families/families.hpp"

namespace sudoku::coach {
namespace {

/// The square of `unit` that holds `digit`, if one does.
std::optional<Cell> holder(const Grid& grid, Unit unit, Digit digit) {
  for (const Cell cell : cells_of(unit)) {
    if (grid.board()[cell] == digit) return cell;
  }
  return std::nullopt;
}

/// The member of `cells` that is furthest from `from`, when they all lie on one line.
Cell furthest(CellSet cells, Cell from) {
  Cell last = from;
  for (const Cell cell : cells) last = cell;
  return from < cells.first() ? last : cells.first();
}

void explain_full_house(Script& script, const Step& step) {
  const Unit home = step.base[0];
  script.hint.title = say("technique.full-house");
  script.sketch.tint(cells_of(home));
  script.turn(say("coach.full-house.look").with("in", in(home)));
  script.sketch.tint(cells_of(home));
  script.tell(say("coach.full-house.why").with("unit", unit(home)).with("digit", step.digits.first()));
}

void explain_hidden_single(Script& script, const Step& step) {
  const Unit home = step.base[0];
  const Digit digit = step.digits.first();
  script.hint.title = say("coach.hidden-single.title").with("digit", digit);
  script.sketch.tint(cells_of(home));
  script.turn(say("coach.hidden-single.look").with("in", in(home)).with("digit", digit));
  script.sketch.tint(cells_of(home));
  script.tell(cross_hatch(script, home, digit, set_of(step.cells)));
  script.tell(say("coach.hidden-single.why").with("in", in(home)).with("digit", digit));
}

void explain_naked_single(Script& script, const Step& step) {
  const Cell cell = step.cells[0];
  script.hint.title = say("coach.naked-single.title");
  script.sketch.tint(CellSet::of(cell));
  script.turn(say("coach.naked-single.look").with("square", square(cell)));
  script.sketch.tint(peers[cell] | CellSet::of(cell));
  DigitSet open = DigitSet::all() - step.digits;
  for (const Unit home : units_of(cell)) {
    DigitSet held;
    for (const Digit digit : open) {
      if (const auto seen = holder(script.grid, home, digit)) {
        script.sketch.circle(*seen);
        held.insert(digit);
      }
    }
    open = open - held;
    if (!held.empty()) script.tell(say("coach.holds").with("unit", unit(home)).with("digits", digits(held)));
  }
  if (!open.empty()) script.tell(say("coach.earlier.digits").with("digits", digits(open)));
  script.tell(say("coach.naked-single.why").with("digit", step.digits.first()));
}

}  // namespace

Text cross_hatch(Script& script, Unit home, Digit digit, CellSet spared) {
  const Grid& grid = script.grid;
  CellSet open = (cells_of(home) & grid.empty_cells()) - spared;
  for (const Cell cell : open) script.sketch.cross(cell);

  // As few digits as will do: each time, the one that rules out most.
  Text blockers = list(all_of);
  while (true) {
    CellSet most;
    Unit best;
    for (const Unit other : all_units) {
      const CellSet reached = open & cells_of(other);
      if (reached.size() > most.size() && holder(grid, other, digit)) {
        most = reached;
        best = other;
      }
    }
    if (most.empty()) break;
    const Cell source = *holder(grid, best, digit);
    script.sketch.circle(source);
    if (best.kind == UnitKind::box) {
      script.sketch.tint(cells_of(best) - cells_of(home), Ink::second);
    } else {
      script.sketch.beam(source, furthest(cells_of(best) & cells_of(home), source));
    }
    blockers.add(in(best));
    open = open - most;
  }

  Text sentences = list(Text::Kind::sentences);
  if (!blockers.empty()) sentences.add(say("coach.has").with("in", std::move(blockers)).with("digit", digit));
  if (!open.empty())
    sentences.add(say("coach.earlier.squares").with("digit", digit).with("squares", squares(open)));
  return sentences;
}

void explain_single(Script& script, const Step& step) {
  script.lettered = false;
  if (step.technique == Technique::full_house) explain_full_house(script, step);
  if (step.technique == Technique::hidden_single) explain_hidden_single(script, step);
  if (step.technique == Technique::naked_single) explain_naked_single(script, step);
  script.sketch.ghost(step.placements[0]);
  script.describe(script.hint.result);
  script.turn();
}

void walk_places(Script& script, Unit home, Digit digit) {
  const CellSet places = script.grid.places(digit, home);
  script.sketch.tint(cells_of(home));
  script.tell(cross_hatch(script, home, digit, places));
  script.sketch.mark(places, DigitSet::of(digit), Mark::disc);
  script.turn(fits_only(script.grid, home, digit));
}

void conclude_directly(Script& script, const Step& step) {
  const auto [cell, digit] = step.placements[0];
  script.sketch.tint(cells_of(step.single_unit) - cells_of(step.base), Ink::second);
  script.sketch.mark(script.grid.places(digit, step.single_unit), DigitSet::of(digit), Mark::struck);
  script.sketch.ghost(step.placements[0]);
  script.tell(say("coach.hidden-single.why").with("in", in(step.single_unit)).with("digit", digit));
  script.describe(script.hint.result);
  script.turn();
}

void walk_to_single(Script& script, const Step& step) {
  const auto [cell, digit] = step.placements[0];
  const CellSet places = script.grid.places(digit, step.single_unit);
  script.sketch.tint(cells_of(step.single_unit) & cells_of(step.base), Ink::second);
  script.tell(cross_hatch(script, step.single_unit, digit, places));
  script.tell(say("coach.direct").with("digit", digit).with("squares", squares(places - CellSet::of(cell))));
  conclude_directly(script, step);
}

}  // namespace sudoku::coach
