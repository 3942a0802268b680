#include "logic/grid.hpp"

namespace sudoku {

constexpr std::array<CellSet, 27> unit_cells = [] {
  std::array<CellSet, 27> sets;
  for (const Unit unit : all_units) {
    for (const Cell cell : unit.cells()) sets[unit.index()].insert(cell);
  }
  return sets;
}();

constexpr std::array<CellSet, 81> peers = [] {
  std::array<CellSet, 81> sets;
  for (const Cell cell : all_cells) {
    for (const Unit unit : units_of(cell)) sets[cell] = sets[cell] | unit_cells[unit.index()];
    sets[cell].erase(cell);
  }
  return sets;
}();

Grid::Grid(const Board& board) : board_(board) {
  std::array<CellSet, 10> seen;
  for (const Cell cell : all_cells) {
    seen[board[cell]] = seen[board[cell]] | peers[cell];
    if (board[cell] == 0) empty_.insert(cell);
  }
  for (const Digit digit : all_digits) {
    places_[digit - 1] = empty_ - seen[digit];
    for (const Cell cell : places(digit)) candidates_[cell].insert(digit);
  }
}

CellSet Grid::cells_with(int count) const {
  std::array<CellSet, 4> more_than;
  for (const CellSet cells : places_) {
    for (int n = 3; n > 0; --n) more_than[n] = more_than[n] | (more_than[n - 1] & cells);
    more_than[0] = more_than[0] | cells;
  }
  return more_than[count - 1] - more_than[count];
}

void Grid::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  const CellSet only = CellSet::of(cell);
  board_[cell] = digit;
  empty_ = empty_ - only;
  candidates_[cell] = {};
  for (CellSet& cells : places_) cells = cells - only;
  for (const Cell peer : places(digit) & peers[cell]) candidates_[peer].erase(digit);
  places_[digit - 1] = places(digit) - peers[cell];
}

void Grid::apply(const Step& step) {
  for (const Candidate candidate : step.removals) remove(candidate);
  for (const Candidate candidate : step.placements) place(candidate);
}

}  // namespace sudoku
