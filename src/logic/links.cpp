#include "logic/links.hpp"

namespace sudoku {

Links::Links(const Grid& grid) {
  for (Group& group : groups) group.size = 0;
  for (const Cell cell : grid.empty_cells()) {
    const std::array<Unit, 3> units = units_of(cell);
    for (const Digit digit : grid.candidates(cell)) {
      candidates[count] = {cell, digit};
      groups_of[count][0] = cell;
      for (int kind = 0; kind < 3; ++kind) groups_of[count][kind + 1] = 80 + 9 * units[kind].index() + digit;
      for (const int group : groups_of[count]) groups[group].members[groups[group].size++] = count;
      ++count;
    }
  }
}

Node Links::node(Id id, bool on, int group) const {
  if (group < 81) return {candidates[id], on, Cause::cell};
  return {candidates[id], on, Cause::unit, unit_of(group)};
}

int length_rating(int nodes) {
  int added = 0;
  // 4, 6, 8, 12, 16, 24, ...
  while (nodes - 2 > (added % 2 == 0 ? 4 : 6) << added / 2) ++added;
  return added;
}

}  // namespace sudoku
