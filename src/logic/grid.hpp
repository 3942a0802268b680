#pragma once

#include <array>

#include "core/cell_set.hpp"
#include "core/digit.hpp"
#include "core/unit.hpp"
#include "logic/step.hpp"
#include "sudoku/core/board.hpp"

namespace sudoku {

/// The cells of each unit, by `Unit::index`.
extern const std::array<CellSet, 27> unit_cells;
/// The 20 cells that each cell sees.
extern const std::array<CellSet, 81> peers;

/// The cells of a unit.
inline CellSet cells_of(Unit unit) { return unit_cells[unit.index()]; }

/// A position as a solver sees it: the digits so far, and the candidates of each empty cell.
class Grid {
 public:
  /// Each empty cell starts with every digit that it does not see.
  explicit Grid(const Board& board);

  const Board& board() const { return board_; }
  CellSet empty_cells() const { return empty_; }
  bool solved() const { return empty_.empty(); }
  /// A filled cell has none.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  bool has(Candidate candidate) const { return candidates_[candidate.cell].contains(candidate.digit); }
  /// The cells that have `digit` as a candidate.
  CellSet places(Digit digit) const { return places_[digit - 1]; }
  CellSet places(Digit digit, Unit unit) const { return places(digit) & cells_of(unit); }
  /// The cells that have exactly `count` candidates, from 1 to 3.
  CellSet cells_with(int count) const;

  /// Fills an empty cell, and removes its digit from the cells that it sees.
  void place(Candidate candidate);
  /// Removes a candidate, if it is there.
  void remove(Candidate candidate) {
    candidates_[candidate.cell].erase(candidate.digit);
    places_[candidate.digit - 1].erase(candidate.cell);
  }
  /// Makes a step's removals and placements.
  void apply(const Step& step);

  bool operator==(const Grid&) const = default;

 private:
  Board board_;
  CellSet empty_;
  std::array<DigitSet, 81> candidates_;
  std::array<CellSet, 9> places_;
};

}  // namespace sudoku
