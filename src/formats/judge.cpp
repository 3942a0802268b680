#include "formats/judge.hpp"

#include <utility>

#include "core/rules.hpp"

namespace sudoku {
namespace {

Fault first_conflict(const Board& board) {
  for (int index = 0; index < 27; ++index) {
    const Unit unit = Unit::at((index + 9) % 27);  // boxes last: a row is easier to find on paper
    std::array<int, 10> times{};
    for (const Cell cell : Rules::classic().cells_of(unit)) ++times[board[cell]];
    for (int digit = 1; digit <= 9; ++digit) {
      if (times[digit] > 1) {
        return {.code = FaultCode::conflict, .count = times[digit], .unit = unit, .digit = digit};
      }
    }
  }
  std::unreachable();
}

}  // namespace

std::expected<Puzzle, Fault> judge(const Board& board) {
  const auto puzzle = Puzzle::from(board);
  if (puzzle) return *puzzle;
  if (puzzle.error() == PuzzleError::conflict) return std::unexpected(first_conflict(board));
  const bool many = puzzle.error() == PuzzleError::many_solutions;
  return std::unexpected(Fault{.code = many ? FaultCode::many_solutions : FaultCode::no_solution});
}

}  // namespace sudoku
