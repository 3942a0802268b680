#include <algorithm>
#include <memory>

#include "logic/chain_step.hpp"
#include "logic/finders.hpp"
#include "logic/links.hpp"

namespace sudoku {
namespace {

using Id = Links::Id;

/// Which of a candidate's four groups a kind of chain uses, and what it rates before its length counts.
struct Kind {
  int first_strong;
  int end_strong;
  int first_weak;
  int cycle_rating;
  int chain_rating;
};

constexpr Kind one_digit{1, 4, 1, 65, 66};
constexpr Kind two_candidate_cells{0, 1, 1, 65, 70};
constexpr Kind mixed{0, 4, 0, 70, 70};

/// Searches breadth first from each candidate that has a strong link, so each chain is the shortest between
/// its ends.
class ChainSearch {
 public:
  ChainSearch(const Grid& grid, Findings& findings) : grid_(grid), findings_(findings), links_(grid) {}

  void run(const Kind& kind) {
    if (!findings_.wants(kind.cycle_rating)) return;
    kind_ = kind;
    list_hops();
    for (int start = 0; start < links_.count; ++start) {
      if (strong_[start].size != 0) search_from(start);
    }
  }

 private:
  /// The candidates that are on if one is off.
  struct Partners {
    std::uint16_t size;
    std::array<Id, 4> ids;
  };

  /// A candidate that goes off, and one that goes on because of that.
  struct Hop {
    Id off;
    Id on;
  };

  struct Visit {
    Hop hop;
    /// The place in the queue of the visit before.
    std::uint16_t from;
  };

  void list_hops() {
    for (int id = 0; id < links_.count; ++id) {
      Partners& partners = strong_[id];
      partners.size = 0;
      for (int way = kind_.first_strong; way < kind_.end_strong; ++way) {
        const Links::Group& group = links_.groups[links_.groups_of[id][way]];
        if (group.size != 2) continue;
        const Id partner = group.partner(id);
        // A pair can share a box and a line.
        if (partners.size == 0 || partners.ids[partners.size - 1] != partner)
          partners.ids[partners.size++] = partner;
      }
    }
    hops_.clear();
    for (int id = 0; id < links_.count; ++id) {
      first_hop_[id] = hops_.size();
      if (strong_[id].size == 0) continue;
      for (int way = kind_.first_weak; way < 4; ++way) {
        for (const Id off : links_.groups[links_.groups_of[id][way]]) {
          if (off == id || (way > 1 && links_.groups_of[off][1] == links_.groups_of[id][1])) continue;
          for (int n = 0; n < strong_[off].size; ++n) {
            if (strong_[off].ids[n] != id) hops_.push_back({off, strong_[off].ids[n]});
          }
        }
      }
    }
    first_hop_[links_.count] = hops_.size();
  }

  /// Whether some candidate clashes with both.
  bool have_target(Candidate a, Candidate b) const {
    if (a.digit == b.digit) return !(grid_.places(a.digit) & peers[a.cell] & peers[b.cell]).empty();
    if (kind_.first_weak != 0) return false;
    if (a.cell == b.cell) return links_.groups[a.cell].size > 2;
    return peers[a.cell].contains(b.cell) && (grid_.has({a.cell, b.digit}) || grid_.has({b.cell, a.digit}));
  }

  void search_from(Id start) {
    const Candidate first = links_.candidates[start];
    std::fill_n(seen_.begin(), links_.count, false);
    seen_[start] = true;
    int end = 0;
    for (; end < strong_[start].size; ++end) {
      queue_[end] = {{start, strong_[start].ids[end]}, 0};
      seen_[queue_[end].hop.on] = true;
    }
    for (int next = 0, nodes = 4; next < end; nodes += 2) {
      const int cycle_rating = kind_.cycle_rating + length_rating(nodes);
      const int chain_rating = kind_.chain_rating + length_rating(nodes + 2);
      if (!findings_.wants(cycle_rating, chain_size(nodes))) return;
      for (const int level_end = end; next < level_end; ++next) {
        const Id from = queue_[next].hop.on;
        for (unsigned index = first_hop_[from]; index < first_hop_[from + 1]; ++index) {
          const Hop hop = hops_[index];
          queue_[end] = {hop, static_cast<std::uint16_t>(next)};
          end += seen_[hop.on] ? 0 : 1;
          seen_[hop.on] = true;
        }
      }
      for (int index = next; index < end; ++index) {
        // Every chain is also found from its other end.
        if (queue_[index].hop.on < start) continue;
        const Candidate last = links_.candidates[queue_[index].hop.on];
        if (!have_target(first, last)) continue;
        const bool closes = first.digit == last.digit && peers[first.cell].contains(last.cell);
        if (closes ? findings_.wants(cycle_rating, chain_size(nodes))
                   : findings_.wants(chain_rating, chain_size(nodes + 2))) {
          report(index, nodes);
        }
      }
    }
  }

  /// The node for `id`, which follows from the opposite state of `parent`.
  Node node_after(Id parent, Id id, bool on) const {
    int way = 0;
    while (links_.groups_of[id][way] != links_.groups_of[parent][way] ||
           (on && links_.groups[links_.groups_of[id][way]].size != 2)) {
      ++way;
    }
    return links_.node(id, on, links_.groups_of[id][way]);
  }

  [[gnu::cold]] void report(int index, int nodes) const {
    Branch chain(nodes);
    for (int place = nodes - 2; place >= 0; place -= 2) {
      const Hop hop = queue_[index].hop;
      index = queue_[index].from;
      chain[place + 1] = node_after(hop.off, hop.on, true);
      if (place > 0) chain[place] = node_after(queue_[index].hop.on, hop.off, false);
      chain[place].candidate = links_.candidates[hop.off];
    }
    for (int place = 1; place < nodes; ++place) chain[place].parents.push_back(place - 1);
    offer_chain(grid_, chain, findings_);
  }

  const Grid& grid_;
  Findings& findings_;
  Links links_;
  Kind kind_;
  std::array<Partners, 729> strong_;
  std::vector<Hop> hops_;
  std::array<unsigned, 730> first_hop_;
  std::array<bool, 729> seen_;
  std::array<Visit, 730> queue_;
};

}  // namespace

void find_chains(const Grid& grid, Technique /*technique*/, Findings& findings) {
  // Too large for a small stack.
  const auto search = std::make_unique<ChainSearch>(grid, findings);
  for (const Kind& kind : {one_digit, two_candidate_cells, mixed}) search->run(kind);
}

}  // namespace sudoku
