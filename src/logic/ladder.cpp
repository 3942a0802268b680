#include "logic/ladder.hpp"

#include "logic/finders.hpp"
#include "logic/singles.hpp"

namespace sudoku {
namespace {

using enum Technique;
using Keep = Findings::Keep;

/// One search. It finds the techniques from its own up to the next rung's.
struct Rung {
  Technique technique;
  void (*find)(const Grid&, Technique, Findings&);
};

constexpr Rung rungs[]{
    {full_house, find_singles},
    {hidden_single, find_singles},
    {direct_pointing, find_locked_candidates},
    {direct_claiming, find_locked_candidates},
    {direct_hidden_pair, find_hidden_subsets},
    {naked_single, find_singles},
    {direct_hidden_triple, find_hidden_subsets},
    {pointing, find_locked_candidates},
    {claiming, find_locked_candidates},
    {naked_pair, find_naked_subsets},
    {x_wing, find_fish},
    {hidden_pair, find_hidden_subsets},
    {naked_triple, find_naked_subsets},
    {swordfish, find_fish},
    {hidden_triple, find_hidden_subsets},
    {xy_wing, find_wings},
    {xyz_wing, find_wings},
    {unique_rectangle, find_unique_loops},
    {naked_quad, find_naked_subsets},
    {jellyfish, find_fish},
    {hidden_quad, find_hidden_subsets},
    {bug, find_bug},
    {aligned_pair_exclusion, find_aligned_exclusions},
    {x_cycle, find_chains},
    {aligned_triple_exclusion, find_aligned_exclusions},
    {nishio, find_forcing_chains},
    {cell_forcing_chain, find_forcing_chains},
    {dynamic_forcing_chain, find_forcing_chains},
    {dynamic_forcing_chain_plus, find_forcing_chains},
};

std::vector<Step> climb(const Grid& grid, Keep keep, int ceiling) {
  Findings findings(keep, keep == Keep::all ? ceiling : top_rating);
  for (const Rung& rung : rungs) {
    // Ratings overlap: a long chain comes before a higher rung's easier step. A ceiling must not change which
    // step is next, so it narrows only the last search.
    const bool last = &rung == std::end(rungs) - 1 || base_rating((&rung + 1)->technique) > ceiling;
    if (last) findings.lower_ceiling(ceiling);
    rung.find(grid, rung.technique, findings);
    if (last || (keep != Keep::all && !findings.steps.empty())) break;
  }
  if (!findings.steps.empty() && findings.steps[0].rating > ceiling) return {};
  return std::move(findings.steps);
}

}  // namespace

std::optional<Step> next_step(const Grid& grid, int ceiling) {
  std::vector<Step> steps = climb(grid, Keep::first, ceiling);
  if (steps.empty()) return std::nullopt;
  return std::move(steps[0]);
}

std::vector<Step> easiest_steps(const Grid& grid, int ceiling) { return climb(grid, Keep::easiest, ceiling); }

std::vector<Step> steps_up_to(const Grid& grid, int ceiling) { return climb(grid, Keep::all, ceiling); }

std::vector<Step> steps_of(const Grid& grid, Technique technique, int ceiling) {
  const Rung* rung = std::end(rungs) - 1;
  while (rung->technique > technique) --rung;
  Findings findings(Keep::all, ceiling);
  rung->find(grid, rung->technique, findings);
  std::erase_if(findings.steps, [&](const Step& step) { return step.technique != technique; });
  return std::move(findings.steps);
}

Path solve_path(Grid grid, int ceiling) {
  Path path;
  while (!grid.solved()) {
    std::vector<Step> steps = climb(grid, Keep::first, ceiling);
    if (steps.empty()) return path;
    grid.apply(steps[0]);
    path.steps.push_back(std::move(steps[0]));
  }
  path.solved = true;
  return path;
}

std::optional<Rating> rate(const Board& givens, int ceiling) {
  Grid grid(givens);
  Rating hardest;
  while (!grid.solved()) {
    const std::vector<Step> steps = climb(grid, Keep::first, ceiling);
    if (steps.empty()) return std::nullopt;
    if (steps[0].rating > hardest.rating) hardest = {steps[0].rating, steps[0].technique};
    grid.apply(steps[0]);
    // Singles that cannot raise the rating lead to the same grid in any order.
    fill_singles(grid, hardest.rating);
  }
  return hardest;
}

}  // namespace sudoku
