#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "logic/grid.hpp"

namespace sudoku {

/// A grid's candidates, numbered, and the groups of which exactly one member is true: the candidates of a
/// cell, and the places of a digit in a unit. Chains of every kind walk this graph.
struct Links {
  /// A candidate's place in `candidates`.
  using Id = std::uint16_t;

  struct Group {
    std::uint16_t size;
    std::array<Id, max_size> members;

    const Id* begin() const { return members.data(); }
    const Id* end() const { return members.data() + size; }
    /// The other member of a group of two.
    Id partner(Id id) const { return members[0] ^ members[1] ^ id; }
  };

  static constexpr int max_candidates = max_cells * max_size;
  /// The cells' groups come first, then one for each unit and digit. Those not in use are empty.
  static constexpr int max_groups = max_cells + max_units * max_size;
  static constexpr int max_groups_of_candidate = 1 + max_units_of_cell;

  explicit Links(const Grid& grid);

  /// A candidate's groups, in rising order: its cell's, then those of its units.
  std::span<const std::uint16_t> all_groups(int id) const {
    return {memberships_[id].groups.data(), memberships_[id].size};
  }
  std::span<const std::uint16_t> unit_groups(int id) const { return all_groups(id).subspan(1); }
  int cell_group(int id) const { return all_groups(id)[0]; }
  int box_group(int id) const { return all_groups(id)[1]; }

  /// Whether a group is the candidates of a cell.
  static bool is_cell(int group) { return group < max_cells; }
  /// The unit of a group that is not a cell's.
  static Unit unit_of(int group) { return Unit::at((group - max_cells) / max_size); }
  /// The reason of a node that follows through a group.
  static Node::Reason reason_of(int group);
  /// A node for a candidate, as yet without parents.
  Node node(Id id, bool on, Node::Reason reason) const;

  int count = 0;
  std::array<Candidate, max_candidates> candidates;
  std::array<Group, max_groups> groups;

 private:
  struct Membership {
    std::array<std::uint16_t, max_groups_of_candidate> groups;
    std::uint32_t size;
  };

  std::array<Membership, max_candidates> memberships_;
};

/// What a chain of so many nodes adds to its technique's rating.
int length_rating(int nodes);

}  // namespace sudoku
