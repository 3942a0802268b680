#include "logic/findings.hpp"

namespace sudoku {

void Findings::offer(Step& step) {
  if (!wants(step.rating) || (step.placements.empty() && step.removals.empty())) return;
  if (keep_ != Keep::all) {
    if (!steps.empty() && step.rating < steps[0].rating) steps.clear();
    ceiling_ = keep_ == Keep::first ? step.rating - 1 : step.rating;
  }
  for (Step& known : steps) {
    if (known.technique == step.technique && known.placements == step.placements &&
        known.removals == step.removals) {
      if (step.rating < known.rating) known = std::move(step);
      return;
    }
  }
  steps.push_back(std::move(step));
}

Step step_of(Technique technique) { return {.technique = technique, .rating = base_rating(technique)}; }

void add_candidates(std::vector<Candidate>& list, const Grid& grid, CellSet cells, DigitSet digits) {
  for (const Cell cell : cells) {
    for (const Digit digit : grid.candidates(cell) & digits) list.push_back({cell, digit});
  }
}

std::vector<Cell> listed(CellSet cells) {
  std::vector<Cell> list(cells.size());
  for (int index = 0; const Cell cell : cells) list[index++] = cell;
  return list;
}

CellSet common_peers(CellSet cells) {
  CellSet common = CellSet::all();
  for (const Cell cell : cells) common = common & peers[cell];
  return common;
}

}  // namespace sudoku
