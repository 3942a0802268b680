#include <algorithm>
#include <cassert>
#include <memory>

#include "logic/chains/chain_step.hpp"
#include "logic/chains/links.hpp"
#include "logic/finders.hpp"

namespace sudoku {
namespace {

using Id = Links::Id;

/// The links that a kind of chain uses. Weak links within a unit serve every kind.
struct ChainKind {
  bool strong_in_cells = false;
  bool strong_in_units = false;
  bool weak_in_cells = false;
  /// These rate it before its length counts.
  Technique cycle;
  Technique chain;
};

constexpr std::array chain_kinds{
    ChainKind{.strong_in_units = true, .cycle = Technique::x_cycle, .chain = Technique::x_chain},
    ChainKind{.strong_in_cells = true, .cycle = Technique::y_cycle, .chain = Technique::xy_chain},
    ChainKind{.strong_in_cells = true,
              .strong_in_units = true,
              .weak_in_cells = true,
              .cycle = Technique::mixed_cycle,
              .chain = Technique::mixed_chain},
};

/// Searches breadth first from each candidate that has a strong link, so each chain is the shortest between
/// its ends.
class ChainSearch {
 public:
  ChainSearch(const Grid& grid, Findings& findings) : grid_(grid), findings_(findings), links_(grid) {}

  void run(const ChainKind& kind) {
    if (!findings_.wants(base_rating(kind.cycle))) return;
    kind_ = kind;
    list_strong_links();
    list_hops();
    for (int start = 0; start < links_.count; ++start) {
      if (strong_[start].size != 0) search_from(start);
    }
  }

 private:
  /// The candidates that are on if one is off.
  struct Partners {
    std::uint16_t size;
    std::array<Id, Links::max_groups_of_candidate> ids;

    const Id* begin() const { return ids.data(); }
    const Id* end() const { return ids.data() + size; }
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

  void list_strong_links() {
    for (int id = 0; id < links_.count; ++id) {
      Partners& partners = strong_[id];
      partners.size = 0;
      const auto add_pair = [&](int group) {
        if (links_.groups[group].size != 2) return;
        const Id partner = links_.groups[group].partner(id);
        // A pair can share several units.
        if (std::ranges::count(partners, partner) == 0) partners.ids[partners.size++] = partner;
      };
      if (kind_.strong_in_cells) add_pair(links_.cell_group(id));
      if (kind_.strong_in_units) std::ranges::for_each(links_.unit_groups(id), add_pair);
    }
  }

  void list_hops() {
    hops_.clear();
    for (int id = 0; id < links_.count; ++id) {
      first_hop_[id] = hops_.size();
      if (strong_[id].size == 0) continue;
      const int box = links_.box_group(id);
      for (const int group : kind_.weak_in_cells ? links_.all_groups(id) : links_.unit_groups(id)) {
        const bool is_line = group > box;
        for (const Id off : links_.groups[group]) {
          // Where a line crosses the box, the box has listed the hop.
          if (off == id || (is_line && links_.box_group(off) == box)) continue;
          for (const Id on : strong_[off]) {
            if (on != id) hops_.push_back({off, on});
          }
        }
      }
    }
    first_hop_[links_.count] = hops_.size();
  }

  /// Whether some candidate clashes with both.
  bool have_target(Candidate a, Candidate b) const {
    const Rules& rules = grid_.rules();
    if (a.digit == b.digit)
      return !(grid_.places(a.digit) & rules.peers(a.cell) & rules.peers(b.cell)).empty();
    if (!kind_.weak_in_cells) return false;
    if (a.cell == b.cell) return links_.groups[a.cell].size > 2;
    return rules.sees(a.cell, b.cell) && (grid_.has({a.cell, b.digit}) || grid_.has({b.cell, a.digit}));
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
      const int cycle_rating = base_rating(kind_.cycle) + length_rating(nodes);
      const int chain_rating = base_rating(kind_.chain) + length_rating(nodes + 2);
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
        const bool closes = first.digit == last.digit && grid_.rules().sees(first.cell, last.cell);
        if (closes ? findings_.wants(cycle_rating, chain_size(nodes))
                   : findings_.wants(chain_rating, chain_size(nodes + 2))) {
          report(index, nodes);
        }
      }
    }
  }

  /// The node for `id`, which follows from the opposite state of `parent`.
  Node node_after(Id parent, Id id, bool on) const {
    const auto groups = links_.all_groups(id);
    const auto shared = std::ranges::find_if(groups, [&](int group) {
      return std::ranges::count(links_.all_groups(parent), group) != 0 &&
             (!on || links_.groups[group].size == 2);
    });
    assert(shared != groups.end());
    return links_.node(id, on, Links::reason_of(*shared));
  }

  [[gnu::cold]] void report(int index, int nodes) const {
    Branch chain(nodes);
    for (int place = nodes - 2; place >= 0; place -= 2) {
      const Hop hop = queue_[index].hop;
      index = queue_[index].from;
      chain[place + 1] = node_after(hop.off, hop.on, true);
      chain[place] = place > 0 ? node_after(queue_[index].hop.on, hop.off, false)
                               : links_.node(hop.off, false, Node::Supposed{});
    }
    for (int place = 1; place < nodes; ++place) chain[place].parents.push_back(place - 1);
    offer_chain(grid_, std::move(chain), findings_);
  }

  const Grid& grid_;
  Findings& findings_;
  Links links_;
  ChainKind kind_;
  std::array<Partners, Links::max_candidates> strong_;
  std::vector<Hop> hops_;
  std::array<unsigned, Links::max_candidates + 1> first_hop_;
  std::array<bool, Links::max_candidates> seen_;
  std::array<Visit, Links::max_candidates + 1> queue_;
};

}  // namespace

void find_chains(const Grid& grid, Findings& findings) {
  // Too large for a small stack.
  const auto search = std::make_unique<ChainSearch>(grid, findings);
  for (const ChainKind& kind : chain_kinds) search->run(kind);
}

}  // namespace sudoku
