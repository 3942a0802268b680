#pragma once

#include <vector>

#include "game/record.hpp"

namespace sudoku {

/// The entry screen's grid at one time.
struct DraftStep {
  Board clues{};
  Cell cursor;
  /// Whether the whole grid was replaced after this step, which is then the last to be forgotten.
  bool kept = false;
  /// Whether the typing has passed the last square, where the cursor then rests without selecting it.
  bool ended = false;
};

/// The puzzle that is being typed in, with its history.
struct Draft {
  static constexpr int version = 1;
  static constexpr std::size_t most_steps = 200;

  Stamp at = 0;
  /// Oldest first, and never empty.
  std::vector<DraftStep> steps = std::vector<DraftStep>(1);

  const DraftStep& now() const { return steps.back(); }
};

/// `{"puzzle", "cursor", "kept"}`, with `ended` where it applies.
void transfer(Json& json, DraftStep& step);
/// `{"version", "at", "steps"}`.
void transfer(Json& json, Draft& draft);

}  // namespace sudoku
