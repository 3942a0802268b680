#pragma once

#include "coach/hint.hpp"
#include "game/moves.hpp"
#include "game/saved_game.hpp"
#include "json/json.hpp"
#include "logic/technique.hpp"

namespace sudoku {

/// Asks the coach about a game.
struct AdviceJob {
  static constexpr std::string_view name = "advice";
  using Reply = std::vector<Hint>;

  /// What is wanted: one hint, the steps that can be taken now, or every step from the clues.
  enum class Kind : std::uint8_t { hint, other_steps, walkthrough };

  Kind kind = Kind::hint;
  SavedGame game;
  std::optional<Cell> selected;
  NoteCare care = NoteCare::clear;
  bool notation = false;
};

/// Asks for a position in which to learn or practise a technique.
struct ExerciseJob {
  static constexpr std::string_view name = "exercise";
  using Reply = Exercise;

  std::string technique;
  /// 0 for the lesson's own example.
  std::int64_t seed = 0;
  bool notation = false;
};

/// Asks for the name of the hardest technique that a puzzle needs: `none` past the ladder.
struct ReviewJob {
  static constexpr std::string_view name = "review";
  using Reply = std::string;

  Board givens{};
};

/// The job's form on its way to the worker.
inline void transfer(Json& json, AdviceJob& job) {
  json.field("kind", job.kind, AdviceJob::Kind::walkthrough);
  json.field("game", job.game);
  json.optional_field("selected", job.selected);
  json.field("care", job.care, NoteCare::keep_up);
  json.field("notation", job.notation);
}

/// The job's form on its way to the worker.
inline void transfer(Json& json, ExerciseJob& job) {
  json.field("technique", job.technique);
  json.require(technique_named(job.technique).has_value());
  json.field("seed", job.seed);
  json.field("notation", job.notation);
}

/// The job's form on its way to the worker.
inline void transfer(Json& json, ReviewJob& job) { json.field("puzzle", job.givens); }

/// No hints if the game is damaged, or has nothing left to do.
std::vector<Hint> run(const AdviceJob& job, std::string_view payload);
/// The exercise.
Exercise run(const ExerciseJob& job, std::string_view payload);
/// The technique's name.
std::string run(const ReviewJob& job, std::string_view payload);

}  // namespace sudoku
