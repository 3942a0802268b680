#include "jobs/coaching.hpp"

#include "coach/advice.hpp"
#include "coach/exercises.hpp"
#include "sudoku/logic/grade.hpp"

namespace sudoku {

std::vector<Hint> run(const AdviceJob& job, std::string_view /*payload*/) {
  const std::optional<Game> game = restore(job.game);
  const coach::Player player{job.selected, job.care, {.notation = job.notation}};
  if (game && job.kind == AdviceJob::Kind::walkthrough)
    return coach::walk_through(game->rules(), game->puzzle(), player.style);
  if (!game || game->solved()) return {};
  if (job.kind == AdviceJob::Kind::other_steps) return coach::other_steps(*game, player);
  std::vector<Hint> hints;
  hints.push_back(coach::advise(*game, player));
  return hints;
}

Exercise run(const ExerciseJob& job, std::string_view /*payload*/) {
  return coach::exercise(*technique_named(job.technique), job.seed, {.notation = job.notation});
}

std::string run(const ReviewJob& job, std::string_view /*payload*/) {
  const auto puzzle = Puzzle::from(job.givens);
  return std::string(puzzle ? grade(*puzzle).technique : "none");
}

}  // namespace sudoku
