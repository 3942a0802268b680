#pragma once

#include <optional>
#include <vector>

#include "logic/grid.hpp"
#include "logic/step.hpp"

namespace sudoku {

// Everything here expects a position that can be completed in exactly one way. On any other it still ends,
// but its steps mean nothing. Ratings and ceilings are in tenths, and a ceiling is the highest rating
// allowed.

/// The easiest step, if the ladder has one up to `ceiling`.
std::optional<Step> next_step(const Grid& grid, int ceiling = top_rating);

/// Every step that is as easy as `next_step`: of its rating and, if it is a chain, of its length.
std::vector<Step> easiest_steps(const Grid& grid, int ceiling = top_rating);

/// The steps of one technique, whether or not there are easier ones. Of chains, the shortest to each result.
std::vector<Step> steps_of(const Grid& grid, Technique technique, int ceiling = top_rating);

/// The steps of every technique up to `ceiling`, in the ladder's order. Above 7.5 there can be hundreds.
std::vector<Step> steps_up_to(const Grid& grid, int ceiling);

/// The easiest step, again and again.
struct Path {
  std::vector<Step> steps;
  /// False if the ladder ran out before the grid was full.
  bool solved = false;
};

/// Takes `next_step` until there is none.
Path solve_path(Grid grid, int ceiling = top_rating);

/// The first of the hardest steps on a path.
struct Rating {
  /// 0 if the grid was full.
  int rating = 0;
  Technique technique = Technique::full_house;

  bool operator==(const Rating&) const = default;
};

/// The hardest step of `solve_path`, found quickly; none as soon as the clues need more than `ceiling`.
std::optional<Rating> rate(const Board& givens, int ceiling = top_rating);

}  // namespace sudoku
