#include "sudoku/core/solver.hpp"

#include "core/digit.hpp"

namespace sudoku {
namespace {

struct Search {
  Board board{};
  std::array<DigitSet, 9> rows, columns, boxes;
  Solutions found;

  DigitSet open(Cell c) const {
    return DigitSet::all() - rows[c.row()] - columns[c.column()] - boxes[c.box()];
  }
  void toggle(Cell c, Digit digit) {
    board[c] = board[c] == 0 ? static_cast<int>(digit) : 0;
    for (DigitSet* set : {&rows[c.row()], &columns[c.column()], &boxes[c.box()]}) {
      *set = DigitSet::from_bits(set->bits() ^ DigitSet::of(digit).bits());
    }
  }
  void run(std::uint64_t limit) {
    std::optional<Cell> best;
    for (const Cell cell : all_cells) {
      if (board[cell] == 0 && (!best || open(cell).size() < open(*best).size())) best = cell;
    }
    if (!best) {
      if (found.count++ == 0) found.first = board;
      return;
    }
    for (const Digit digit : open(*best)) {
      if (found.count >= limit) return;
      toggle(*best, digit);
      run(limit);
      toggle(*best, digit);
    }
  }
};

}  // namespace

Solutions find_solutions(const Board& board, std::uint64_t limit) {
  Search search;
  for (const Cell cell : all_cells) {
    if (board[cell] == 0) continue;
    if (!search.open(cell).contains(Digit(board[cell]))) return {};
    search.toggle(cell, Digit(board[cell]));
  }
  search.run(limit);
  return search.found;
}

std::uint64_t count_solutions(const Board& board, std::uint64_t limit) {
  return find_solutions(board, limit).count;
}

}  // namespace sudoku
