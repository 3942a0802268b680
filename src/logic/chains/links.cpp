#include "logic/chains/links.hpp"

namespace sudoku {

Links::Links(const Grid& grid) {
  for (Group& group : groups) group.size = 0;
  for (const Cell cell : grid.empty_cells()) {
    const std::span<const Unit> units = grid.rules().units_of(cell);
    for (const Digit digit : grid.candidates(cell)) {
      const Id id = count++;
      candidates[id] = {cell, digit};
      int joined = 0;
      const auto join = [&](int group) {
        memberships_[id].groups[joined++] = group;
        groups[group].members[groups[group].size++] = id;
      };
      join(cell);
      for (const Unit unit : units) join(max_cells + max_size * unit.index() + digit - 1);
      memberships_[id].size = joined;
    }
  }
}

Node::Reason Links::reason_of(int group) {
  if (is_cell(group)) return Node::InCell{};
  return Node::InUnit{unit_of(group)};
}

Node Links::node(Id id, bool on, Node::Reason reason) const {
  return {CellSet::of(candidates[id].cell), candidates[id].digit, on, std::move(reason)};
}

int length_rating(int nodes) {
  int added = 0;
  // 4, 6, 8, 12, 16, 24, ...
  while (nodes - 2 > (added % 2 == 0 ? 4 : 6) << added / 2) ++added;
  return added;
}

}  // namespace sudoku
