#pragma once

#include <expected>

#include "sudoku/core/board.hpp"

namespace sudoku {

namespace detail {
struct PuzzleMaker;
}  // namespace detail

/// Why a grid is not a puzzle.
enum class PuzzleError : std::uint8_t { conflict, no_solution, many_solutions };

/// Clues that are known to have exactly one solution.
class Puzzle {
 public:
  /// Solves `givens`, and refuses them unless they have exactly one solution.
  static std::expected<Puzzle, PuzzleError> from(const Board& givens);

  /// The clues.
  const Board& givens() const { return givens_; }
  /// The one way to complete the clues.
  const Board& solution() const { return solution_; }

  bool operator==(const Puzzle&) const = default;

 private:
  friend struct detail::PuzzleMaker;

  Puzzle(const Board& givens, const Board& solution) : givens_(givens), solution_(solution) {}

  Board givens_;
  Board solution_;
};

}  // namespace sudoku
