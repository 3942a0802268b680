#include "logic/gentle.hpp"

#include "logic/finders/singles.hpp"

namespace sudoku {

bool is_gentle(const Board& givens) {
  constexpr int fewest_clues = 40;
  constexpr int most_clues = 50;
  constexpr int fewest_choices = 3;
  constexpr int last_cells = 9;

  const int clues = count_filled(givens);
  if (clues < fewest_clues || clues > most_clues) return false;
  for (Grid grid(givens); !grid.solved();) {
    // The same choice as the ladder's: the first single of the lowest rating.
    CellSet choices;
    Candidate next;
    int lowest = line_single_rating;
    for (const Unit unit : grid.rules().units()) {
      const int rating = rating_in(grid, unit);
      if (rating >= line_single_rating) continue;
      for (const Digit digit : lone_digits(grid, unit)) {
        const Cell cell = grid.places(digit, unit).first();
        choices.insert(cell);
        if (rating < lowest) next = {cell, digit};
        lowest = std::min(lowest, rating);
      }
    }
    if (choices.size() < (grid.empty_cells().size() > last_cells ? fewest_choices : 1)) return false;
    grid.place(next);
  }
  return true;
}

}  // namespace sudoku
