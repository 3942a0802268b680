#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "logic/grid.hpp"

namespace sudoku {

/// A grid's candidates, numbered, and the groups of which exactly one member is true: the candidates of a
/// cell, and the places of a digit in a unit. Chains of every kind walk this graph.
struct Links {
  /// A candidate's place in `candidates`.
  using Id = std::uint16_t;

  struct Group {
    std::uint16_t size;
    std::array<Id, 9> members;

    const Id* begin() const { return members.data(); }
    const Id* end() const { return members.data() + size; }
    /// The other member of a group of two.
    Id partner(Id id) const { return members[0] ^ members[1] ^ id; }
  };

  /// The cells' groups come first, then nine for each unit.
  static constexpr int group_count = 81 + 27 * 9;

  explicit Links(const Grid& grid);

  /// The unit of a group that is not a cell's.
  static Unit unit_of(int group) { return all_units[(group - 81) / 9]; }
  /// A node for a candidate that follows through a group, as yet without parents.
  Node node(Id id, bool on, int group) const;

  int count = 0;
  std::array<Candidate, 729> candidates;
  /// Each candidate's groups: its cell, box, row and column.
  std::array<std::array<std::uint16_t, 4>, 729> groups_of;
  std::array<Group, group_count> groups;
};

/// What a chain of so many nodes adds to its technique's rating.
int length_rating(int nodes);

}  // namespace sudoku
