#include "cli/explain.hpp"

#include "cli/steps.hpp"
#include "logic/ladder.hpp"

namespace sudoku::cli {
namespace {

std::string listed(const std::vector<Candidate>& candidates, const char* relation) {
  std::string text;
  for (const auto [cell, digit] : candidates) {
    text += " r" + std::to_string(cell.row() + 1) + "c" + std::to_string(cell.column() + 1) + relation +
            std::to_string(digit);
  }
  return text;
}

}  // namespace

std::string steps_in_words(const Puzzle& puzzle) {
  const Path path = solve_path(Grid(puzzle.givens()));
  std::string text = to_line(puzzle.givens()) + "\n";
  for (int number = 1; const Step& step : path.steps) {
    text += std::to_string(number++) + ". " + std::string(name_of(step.technique)) + " (" +
            rating_text(step.rating) + "):" + listed(step.placements, "=") + listed(step.removals, "<>") +
            "\n";
  }
  return text + (path.solved ? "\n" : "The rest is beyond the ladder.\n\n");
}

}  // namespace sudoku::cli
