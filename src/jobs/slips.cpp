#include "jobs/slips.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "sudoku/core/solver.hpp"

// Every grid that is one slip away may be the printed puzzle. Each is weighed by how easily that slip is
// made, and by how much the grid looks like a printed puzzle. A square's suspicion is the sum for the slips
// in it.

namespace sudoku {
namespace {

// How easily one particular slip is made. A clue can be left out in one way, but misread in eight.
constexpr double left_out = 1;
constexpr double moved_along = 0.3;
constexpr double misread = 0.125;
constexpr double out_of_step = 0.05;
constexpr double moved_to_next_row = 0.05;
constexpr double made_up = 0.005;

/// Most printed puzzles have a symmetric pattern of clues, which next to no grid has by chance.
constexpr double symmetry_odds = 1e8;
/// The weight of a grid that would take one more slip to explain.
constexpr double further_slip = 1e-3;

/// Squares are marked until they hold this share of the suspicion.
constexpr double ample_share = 0.95;
/// Marks that hold less than this share would more likely mislead.
constexpr double least_share = 1.0 / 3;

using Mirror = Cell (*)(Cell);
constexpr Mirror mirrors[] = {
    [](Cell cell) { return Cell(80 - cell); },
    [](Cell cell) { return Cell(cell.row(), 8 - cell.column()); },
    [](Cell cell) { return Cell(8 - cell.row(), cell.column()); },
    [](Cell cell) { return Cell(cell.column(), cell.row()); },
    [](Cell cell) { return Cell(8 - cell.column(), 8 - cell.row()); },
};

/// How many clues lack their partner, under the symmetry that fits best.
int unpaired_clues(const Board& clues) {
  int fewest = 81;
  for (const Mirror mirror : mirrors) {
    const auto unpaired = [&](Cell cell) { return clues[cell] != 0 && clues[mirror(cell)] == 0; };
    fewest = std::min(fewest, static_cast<int>(std::ranges::count_if(all_cells, unpaired)));
  }
  return fewest;
}

class Suspicion {
 public:
  explicit Suspicion(const Board& clues)
      : clues_(clues), solvable_(count_solutions(clues, 1) > 0), unpaired_(unpaired_clues(clues)) {}

  /// Supposes that the paper has another digit, or a blank, in this square.
  void suppose_other(Cell cell, int digit) {
    Board printed = clues_;
    printed[cell] = static_cast<std::uint8_t>(digit);
    suppose(printed, cell, clues_[cell] == 0 ? left_out : digit == 0 ? made_up : misread);
  }

  /// Supposes that the paper has two squares the other way round.
  void suppose_swapped(Cell one, Cell other, double ease) {
    if (clues_[one] == clues_[other]) return;
    Board printed = clues_;
    std::swap(printed[one], printed[other]);
    suppose(printed, clues_[one] != 0 ? one : other, ease);
  }

  /// Supposes that a Blank was tapped at one end of this stretch of a row, and belongs at the other.
  void suppose_out_of_step(int first, int last) {
    for (const bool too_early : {true, false}) {
      if (clues_[too_early ? first : last] != 0) continue;
      Board printed = clues_;
      std::rotate(printed.begin() + first, printed.begin() + (too_early ? first + 1 : last),
                  printed.begin() + last + 1);
      if (const auto start = find_changed_cell(clues_, printed)) suppose(printed, *start, out_of_step);
    }
  }

  CellSet likeliest() const {
    auto ranked = all_cells;
    std::ranges::stable_sort(ranked, std::greater(), [&](Cell cell) { return weights_[cell]; });
    const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
    CellSet marked;
    double held = 0;
    for (int rank = 0; rank < most_suspects && held < ample_share * total; ++rank) {
      marked.insert(ranked[rank]);
      held += weights_[ranked[rank]];
    }
    return held < least_share * total ? CellSet() : marked;
  }

 private:
  void suppose(const Board& printed, Cell slipped, double ease) {
    const auto solutions = count_solutions(printed);
    if (solutions == 0) return;
    const int unpaired = unpaired_clues(printed);
    // A grid that is still no puzzle must at least be nearer to one.
    if (solutions > 1 && solvable_ && unpaired >= unpaired_) return;
    const double looks = 1 + symmetry_odds * std::pow(further_slip, unpaired);
    weights_[slipped] += ease * looks * (solutions == 1 ? 1 : further_slip);
  }

  const Board clues_;
  const bool solvable_;
  const int unpaired_;
  std::array<double, 81> weights_{};
};

}  // namespace

CellSet likeliest_slips(const Board& clues) {
  Suspicion suspicion(clues);
  for (const Cell cell : all_cells) {
    for (int digit = 0; digit <= 9; ++digit) {
      if (digit != clues[cell]) suspicion.suppose_other(cell, digit);
    }
    if (cell < 80) suspicion.suppose_swapped(cell, Cell(cell + 1), moved_along);
    for (int last = cell + 2; last < cell.row() * 9 + 9; ++last) suspicion.suppose_out_of_step(cell, last);
    if (cell.row() < 8) suspicion.suppose_swapped(cell, Cell(cell + 9), moved_to_next_row);
  }
  return suspicion.likeliest();
}

}  // namespace sudoku
