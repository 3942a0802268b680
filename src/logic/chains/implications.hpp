#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "logic/chains/links.hpp"

namespace sudoku {

/// A candidate held off or on: twice its number in `Links`, plus one if on. `literal ^ 1` is its opposite.
using Literal = std::uint16_t;
/// Each candidate, off and on.
inline constexpr int max_literals = 2 * Links::max_candidates;

/// Works out what follows from one assumption, nearest consequences first, by the rules of a forcing
/// technique.
class Implications {
 public:
  /// The size of the proof of a literal that does not follow, or only by a proof too long for the ladder.
  static constexpr std::uint8_t unproved = 255;

  Implications(const Grid& grid, Technique technique);

  /// Forgets the last assumption and follows this one, until nothing more follows or it contradicts itself.
  void follow(Literal assumption);

  /// For each literal, the number of nodes in its proof, the assumption included.
  const std::uint8_t* sizes() const { return sizes_.data(); }
  /// Whether the last literal that followed is the opposite of an earlier one.
  bool contradicted() const { return contradicted_; }
  Literal last() const { return order_[count_ - 1]; }
  /// The nodes that prove `literal`, and its opposite too if `both`.
  Branch proof_of(Literal literal, bool both);

  const Links links;

 private:
  /// Why a literal follows: through a group of `Links` or, past those, by one of `patterns_`.
  struct Reason {
    Literal trigger;
    std::uint16_t group;
  };

  /// A step that holds once its `parents` are off.
  struct Pattern {
    Step step;
    std::vector<Literal> parents;
  };

  /// The room that `trace_` needs beyond a proof, to list one literal's parents.
  static constexpr int most_parents = 64;

  /// The groups through which a candidate acts on others.
  std::span<const std::uint16_t> groups_of(int id) const {
    return one_digit_ ? links.unit_groups(id) : links.all_groups(id);
  }
  void add(Literal literal, Reason reason, int size);
  void follow_on(Literal literal);
  void follow_off(Literal literal);
  void find_patterns();
  void add_pattern(Step step);
  Literal off_literal(Candidate candidate) const;
  /// Lists the parents of a literal that follows for this reason, and returns the end of the list.
  Literal* list_parents(Literal literal, Reason reason, Literal* list) const;
  /// Marks the literals of a proof, and returns how many there are. `trace_` holds its first `count`.
  int mark_proof(int count);
  int size_of_proof(Literal literal, Reason reason);

  const Grid& grid_;
  bool one_digit_;
  bool dynamic_;
  bool with_patterns_;
  int largest_;

  bool contradicted_ = false;
  int count_ = 0;
  std::array<Literal, max_literals> order_;
  std::array<std::uint8_t, max_literals> sizes_;
  std::array<Reason, max_literals> reasons_;
  /// For each group, how many members are not yet off, and their numbers folded by exclusive or.
  struct Remainder {
    std::uint16_t count;
    Links::Id ids;
  };
  std::array<Remainder, Links::max_groups> whole_;
  std::array<Remainder, Links::max_groups> left_;
  std::vector<Pattern> patterns_;

  unsigned mark_ = 0;
  std::array<unsigned, max_literals> marks_{};
  std::array<Literal, max_literals + most_parents> trace_;
};

}  // namespace sudoku
