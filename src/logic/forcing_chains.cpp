#include <algorithm>
#include <memory>

#include "logic/finders.hpp"
#include "logic/implications.hpp"

namespace sudoku {
namespace {

using enum Technique;

/// The smallest argument so far for a conclusion.
struct Argument {
  int size = 0;
  Proof proof = Proof::none;
  /// The group whose members are supposed in turn, or else the candidate that is supposed both ways.
  int source = 0;
};

/// Follows every assumption, notes the smallest argument for each conclusion, and only then writes steps.
class ForcingSearch {
 public:
  ForcingSearch(const Grid& grid, Technique technique)
      : implications_(grid, technique),
        technique_(technique),
        literals_(2 * links().count),
        sizes_(technique == nishio ? 0 : links().count * literals_),
        arguments_(literals_) {}

  void run(Findings& findings) {
    for (int id = 0; id < links().count; ++id) suppose(id);
    for (int group = 0; group < Links::group_count && technique_ != nishio; ++group) join_branches(group);
    // The smallest goes first, so that no time is spent on steps that it would displace.
    int smallest = 0;
    for (int literal = 0; literal < literals_; ++literal) {
      if (improves(smallest, arguments_[literal].size) && arguments_[literal].size != 0) smallest = literal;
    }
    for (int index = 0; index < literals_; ++index) offer((smallest + index) % literals_, findings);
  }

 private:
  const Links& links() const { return implications_.links; }
  const std::uint8_t* sizes_if_on(int id) const { return &sizes_[id * literals_]; }
  bool improves(int literal, int size) const {
    return arguments_[literal].size == 0 || size < arguments_[literal].size;
  }
  void note(int literal, Argument argument) {
    if (improves(literal, argument.size)) arguments_[literal] = argument;
  }

  void follow(Literal assumption) {
    implications_.follow(assumption);
    if (!implications_.contradicted() || technique_ == cell_forcing_chain) return;
    const std::uint8_t* sizes = implications_.sizes();
    const Literal last = implications_.last();
    note(assumption ^ 1, {sizes[last] + sizes[last ^ 1], Proof::contradiction});
  }

  void suppose(int id) {
    const std::uint8_t* sizes = implications_.sizes();
    follow(2 * id + 1);
    if (technique_ != nishio) std::copy_n(sizes, literals_, &sizes_[id * literals_]);
    if (technique_ == cell_forcing_chain) return;
    // Nothing follows from a candidate being off unless it has a strong link.
    const auto is_pair = [&](int group) { return links().groups[group].size == 2; };
    if (technique_ != dynamic_forcing_chain_plus && std::ranges::none_of(links().groups_of[id], is_pair))
      return;
    follow(2 * id);
    if (technique_ == nishio || is_pair(links().groups_of[id][0])) return;
    const std::uint8_t* if_on = sizes_if_on(id);
    for (int literal = 0; literal < literals_; ++literal) {
      if (std::max(sizes[literal], if_on[literal]) == Implications::unproved || literal / 2 == id) continue;
      note(literal, {sizes[literal] + if_on[literal], Proof::both_ways, id});
    }
  }

  void join_branches(int index) {
    const Links::Group& group = links().groups[index];
    // Two plain branches are one chain.
    if (group.size < (technique_ == cell_forcing_chain ? 3 : 2)) return;
    std::copy_n(sizes_if_on(group.members[0]), literals_, longest_.begin());
    for (const Links::Id id : group) {
      const std::uint8_t* sizes = sizes_if_on(id);
      std::transform(sizes, sizes + literals_, longest_.begin(), longest_.begin(),
                     [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
    for (int literal = 0; literal < literals_; ++literal) {
      if (longest_[literal] == Implications::unproved) continue;
      int size = 0;
      for (const Links::Id id : group) size += sizes_if_on(id)[literal];
      note(literal, {size, index < 81 ? Proof::cell : Proof::unit, index});
    }
  }

  void add_branch(Step& step, Literal assumption, Literal conclusion) {
    implications_.follow(assumption);
    const bool absurd = step.proof == Proof::contradiction;
    step.branches.push_back(implications_.proof_of(absurd ? implications_.last() : conclusion, absurd));
  }

  [[gnu::cold]] void offer(Literal conclusion, Findings& findings) {
    const auto [size, proof, source] = arguments_[conclusion];
    if (size == 0 || !findings.wants(base_rating(technique_) + length_rating(size), size)) return;
    Step step =
        step_of(technique_ == cell_forcing_chain && proof == Proof::unit ? region_forcing_chain : technique_);
    step.rating += length_rating(size);
    step.proof = proof;
    (conclusion % 2 == 1 ? step.placements : step.removals).push_back(links().candidates[conclusion / 2]);
    if (proof == Proof::contradiction) {
      add_branch(step, conclusion ^ 1, conclusion);
    } else if (proof == Proof::both_ways) {
      for (const int on : {1, 0}) add_branch(step, 2 * source + on, conclusion);
    } else {
      for (const Links::Id id : links().groups[source]) add_branch(step, 2 * id + 1, conclusion);
    }
    const Candidate supposed = step.branches[0][0].candidate;
    if (proof == Proof::cell) step.cells.push_back(supposed.cell);
    if (proof == Proof::unit) step.base.push_back(Links::unit_of(source));
    if (proof == Proof::unit || technique_ == nishio) step.digits.insert(supposed.digit);
    findings.offer(step, size);
  }

  Implications implications_;
  Technique technique_;
  int literals_;
  /// For each candidate supposed on, the size of the proof of each literal.
  std::vector<std::uint8_t> sizes_;
  std::vector<Argument> arguments_;
  std::array<std::uint8_t, 1458> longest_;
};

}  // namespace

void find_forcing_chains(const Grid& grid, Technique technique, Findings& findings) {
  // Too large for a small stack.
  std::make_unique<ForcingSearch>(grid, technique)->run(findings);
}

}  // namespace sudoku
