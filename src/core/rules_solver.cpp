#include "core/rules_solver.hpp"

namespace sudoku {
namespace {

// A depth-first search that takes singles first. It guesses where there are few digits and have been many
// dead ends, or a sparse grid would meet one contradiction again under every guess elsewhere.
class PlainSearch {
 public:
  PlainSearch(const Rules& rules, std::uint64_t limit) : rules_(rules), limit_(limit) {}

  Solutions run(const Board& board) {
    Partial start{.board = board};
    for (const Cell cell : rules_.cells()) {
      if (board[cell] != 0) continue;
      start.empty.insert(cell);
      start.open[cell] = rules_.unseen_digits(board, cell);
    }
    explore(start);
    return found_;
  }

 private:
  struct Partial {
    Board board;
    CellSet empty;
    std::array<DigitSet, max_cells> open;
  };

  struct Choice {
    Cell cell;
    DigitSet digits;
  };

  // It has no digits at a dead end.
  Choice choose(const Partial& partial) const {
    Choice best{partial.empty.first(), partial.open[partial.empty.first()]};
    for (const Cell cell : partial.empty) {
      const DigitSet open = partial.open[cell];
      if (open.size() <= 1) return {cell, open};
      if (open.size() * (dead_ends_[best.cell] + 1) < best.digits.size() * (dead_ends_[cell] + 1))
        best = {cell, open};
    }
    for (const Unit unit : rules_.units()) {
      const CellSet cells = rules_.cells_of(unit) & partial.empty;
      DigitSet once;
      DigitSet twice;
      for (const Cell cell : cells) {
        twice = twice | (once & partial.open[cell]);
        once = once | partial.open[cell];
      }
      if (once.size() < cells.size()) return {cells.first(), {}};
      for (const Cell cell : cells) {
        const DigitSet lone = partial.open[cell] - twice;
        if (!lone.empty()) return {cell, DigitSet::of(lone.first())};
      }
    }
    return best;
  }

  void explore(const Partial& partial) {
    for (const Cage& cage : rules_.cages()) {
      if (!can_reach_sum(cage, partial.board, rules_.digits())) return;
    }
    if (partial.empty.empty()) {
      if (found_.count++ == 0) found_.first = partial.board;
      return;
    }
    const auto [cell, digits] = choose(partial);
    if (digits.empty()) ++dead_ends_[cell];
    for (const Digit digit : digits) {
      Partial next = partial;
      next.board[cell] = digit;
      next.empty.erase(cell);
      for (const Cell peer : rules_.peers(cell) & next.empty) next.open[peer].erase(digit);
      explore(next);
      if (found_.count == limit_) return;
    }
  }

  const Rules& rules_;
  std::uint64_t limit_;
  Solutions found_;
  std::array<std::uint64_t, max_cells> dead_ends_{};
};

bool fits_and_agrees(const Rules& rules, const Board& board) {
  for (const Cell cell : all_cells) {
    if (board[cell] > (rules.cells().contains(cell) ? rules.size() : 0)) return false;
  }
  return rules.clashes(board).empty();
}

}  // namespace

Solutions find_solutions(const Rules& rules, const Board& board, std::uint64_t limit) {
  if (rules.is_classic()) return find_solutions(board, limit);
  if (limit == 0 || !fits_and_agrees(rules, board)) return {};
  return PlainSearch(rules, limit).run(board);
}

/// Lets the library make puzzles under rules that its public headers do not know.
struct detail::PuzzleMaker {
  static Puzzle of(const Board& givens, const Board& solution) { return {givens, solution}; }
};

std::expected<Puzzle, PuzzleError> make_puzzle(const Rules& rules, const Board& givens) {
  const Solutions solutions = find_solutions(rules, givens);
  if (solutions.count == 1) return detail::PuzzleMaker::of(givens, solutions.first);
  if (solutions.count > 1) return std::unexpected(PuzzleError::many_solutions);
  return std::unexpected(fits_and_agrees(rules, givens) ? PuzzleError::no_solution : PuzzleError::conflict);
}

}  // namespace sudoku
