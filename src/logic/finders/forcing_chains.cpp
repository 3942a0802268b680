#include <algorithm>
#include <memory>

#include "logic/chains/implications.hpp"
#include "logic/finders.hpp"

namespace sudoku {
namespace {

using enum Technique;

/// The smallest argument so far for a conclusion.
struct Argument {
  enum class Kind : std::uint8_t { contradiction, both_ways, each_member };

  /// 0 while there is none.
  int size = 0;
  Kind kind = Kind::contradiction;
  /// The group whose members are supposed in turn, or the candidate that is supposed both ways.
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
    for (int group = 0; group < Links::max_groups && technique_ != nishio; ++group) join_branches(group);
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
    note(assumption ^ 1, {sizes[last] + sizes[last ^ 1], Argument::Kind::contradiction});
  }

  void suppose(int id) {
    const std::uint8_t* sizes = implications_.sizes();
    follow(2 * id + 1);
    if (technique_ != nishio) std::copy_n(sizes, literals_, &sizes_[id * literals_]);
    if (technique_ == cell_forcing_chain) return;
    // Nothing follows from a candidate being off unless it has a strong link.
    const auto is_pair = [&](int group) { return links().groups[group].size == 2; };
    if (technique_ != dynamic_forcing_chain_plus && std::ranges::none_of(links().all_groups(id), is_pair))
      return;
    follow(2 * id);
    if (technique_ == nishio || is_pair(links().cell_group(id))) return;
    const std::uint8_t* if_on = sizes_if_on(id);
    for (int literal = 0; literal < literals_; ++literal) {
      if (std::max(sizes[literal], if_on[literal]) == Implications::unproved || literal / 2 == id) continue;
      note(literal, {sizes[literal] + if_on[literal], Argument::Kind::both_ways, id});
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
      note(literal, {size, Argument::Kind::each_member, index});
    }
  }

  Branch branch_to(Literal conclusion, Literal assumption) {
    implications_.follow(assumption);
    return implications_.proof_of(conclusion, false);
  }

  /// Follows the assumptions of a conclusion's argument again, and this time keeps their proofs.
  Forcing evidence_for(Literal conclusion) {
    const auto [size, kind, source] = arguments_[conclusion];
    Forcing forcing;
    switch (kind) {
      case Argument::Kind::contradiction:
        implications_.follow(conclusion ^ 1);
        forcing.cases = Forcing::Contradiction{};
        forcing.branches.push_back(implications_.proof_of(implications_.last(), true));
        break;
      case Argument::Kind::both_ways:
        forcing.cases = Forcing::BothWays{};
        for (const int on : {1, 0}) forcing.branches.push_back(branch_to(conclusion, 2 * source + on));
        break;
      case Argument::Kind::each_member:
        for (const Links::Id id : links().groups[source])
          forcing.branches.push_back(branch_to(conclusion, 2 * id + 1));
        const auto [cell, digit] = forcing.branches[0][0].candidate();
        if (Links::is_cell(source)) {
          forcing.cases = Forcing::EachDigit{cell};
        } else {
          forcing.cases = Forcing::EachPlace{Links::unit_of(source), digit};
        }
        break;
    }
    return forcing;
  }

  [[gnu::cold]] void offer(Literal conclusion, Findings& findings) {
    const int size = arguments_[conclusion].size;
    if (size == 0 || !findings.wants(base_rating(technique_) + length_rating(size), size)) return;
    Forcing forcing = evidence_for(conclusion);
    const bool by_places = std::holds_alternative<Forcing::EachPlace>(forcing.cases);
    const Technique technique =
        technique_ == cell_forcing_chain && by_places ? region_forcing_chain : technique_;
    const Candidate result = links().candidates[conclusion / 2];
    Step step = conclusion % 2 == 1 ? placing(technique, result, std::move(forcing))
                                    : removing(technique, {result}, std::move(forcing));
    step.rating += length_rating(size);
    findings.offer(std::move(step), size);
  }

  Implications implications_;
  Technique technique_;
  int literals_;
  /// For each candidate supposed on, the size of the proof of each literal.
  std::vector<std::uint8_t> sizes_;
  std::vector<Argument> arguments_;
  std::array<std::uint8_t, max_literals> longest_;
};

void find_forcing_chains(const Grid& grid, Technique technique, Findings& findings) {
  // Too large for a small stack.
  std::make_unique<ForcingSearch>(grid, technique)->run(findings);
}

}  // namespace

void find_nishio(const Grid& grid, Findings& findings) { find_forcing_chains(grid, nishio, findings); }

/// One search finds both cell and region forcing chains.
void find_plain_forcing_chains(const Grid& grid, Findings& findings) {
  find_forcing_chains(grid, cell_forcing_chain, findings);
}

void find_dynamic_forcing_chain(const Grid& grid, Findings& findings) {
  find_forcing_chains(grid, dynamic_forcing_chain, findings);
}

void find_dynamic_forcing_chain_plus(const Grid& grid, Findings& findings) {
  find_forcing_chains(grid, dynamic_forcing_chain_plus, findings);
}

}  // namespace sudoku
