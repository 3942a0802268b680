#include "logic/findings.hpp"

namespace sudoku {

void Findings::offer(Step& step, int size) {
  const int cost = cost_of(step.rating, size);
  if (cost > limit_ || (step.placements.empty() && step.removals.empty())) return;
  if (keep_ != Keep::all) {
    if (!steps.empty() && cost < costs_[0]) {
      steps.clear();
      costs_.clear();
    }
    limit_ = keep_ == Keep::first ? cost - 1 : cost;
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    Step& known = steps[index];
    if (known.technique != step.technique || known.placements != step.placements) continue;
    if (known.removals != step.removals) continue;
    if (cost < costs_[index]) {
      known = std::move(step);
      costs_[index] = cost;
    }
    return;
  }
  steps.push_back(std::move(step));
  costs_.push_back(cost);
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

Unit shared_unit(CellSet cells) {
  const Unit* unit = all_units.data();
  while (!(cells - cells_of(*unit)).empty()) ++unit;
  return *unit;
}

}  // namespace sudoku
