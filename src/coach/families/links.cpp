#include "coach/families/families.hpp"
#include "coach/premises.hpp"

namespace sudoku::coach {
namespace {

/// More arrows than this hide the one that a page is about.
constexpr std::size_t trail = 8;

/// Why a node follows from its parents.
Text reason(const Branch& branch, const Node& node) {
  CellSet from;
  DigitSet others;
  for (const int parent : node.parents) {
    from.insert(branch[parent].candidate.cell);
    others.insert(branch[parent].candidate.digit);
  }
  if (node.cause == Cause::cell) {
    return about(node.on ? "coach.link.cell.on" : "coach.link.cell.off", node.candidate)
        .with("digits", digits(others, one_of));
  }
  if (node.cause == Cause::unit) {
    return about(node.on ? "coach.link.unit.on" : "coach.link.unit.off", node.candidate)
        .with("from", squares(from, one_of))
        .with("in", in(node.unit));
  }
  constexpr const char* keys[]{"coach.link.locked", "coach.link.naked", "coach.link.hidden",
                               "coach.link.x-wing"};
  return about(keys[static_cast<int>(node.cause) - static_cast<int>(Cause::locked)], node.candidate)
      .with("squares", squares(node.pattern))
      .with("digits", digits(node.digits))
      .with("in", in(node.unit));
}

}  // namespace

void draw_branch(Sketch& sketch, const Branch& branch, std::size_t count, std::size_t arrows) {
  for (std::size_t index = 0; index < count; ++index) {
    const Node& node = branch[index];
    sketch.mark(node.candidate, node.on ? Mark::disc : Mark::ring);
    if (index + arrows < count) continue;
    for (const int parent : node.parents) sketch.link(branch[parent].candidate, node.candidate, node.on);
  }
}

void walk_branch(Script& script, const Branch& branch) {
  for (std::size_t index = 1; index < branch.size(); ++index) {
    const Node& node = branch[index];
    draw_branch(script.sketch, branch, index + 1, trail);
    script.sketch.show(Premises(node).cells());
    script.sketch.tint(node.cause == Cause::cell ? CellSet::of(node.candidate.cell) : cells_of(node.unit));
    script.sketch.tint(node.pattern, Ink::second);
    script.turn(reason(branch, node));
  }
}

}  // namespace sudoku::coach
