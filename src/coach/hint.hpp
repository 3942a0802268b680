#pragma once

#include <string>
#include <vector>

#include "coach/drawing.hpp"
#include "game/record.hpp"
#include "words/text.hpp"

// What the coach hands to the page. Nothing here needs the ladder.

namespace sudoku {

/// One thing that the coach shows.
struct Page {
  /// To read beside the drawing. It calls squares by the letters drawn in them.
  Text text;
  /// The same with no need of the drawing: squares are named in full, and every result is listed.
  Text spoken;
  Drawing drawing;

  bool operator==(const Page&) const = default;
};

/// One piece of advice, ready to show.
struct Hint {
  /// The name of its technique, as `name_of` gives it; empty for a mistake or a revealed digit.
  std::string technique;
  Text title;
  /// Where to look; why; then, for a long argument, its links one at a time.
  std::vector<Page> pages;
  /// The words on the button that does it.
  Text action;
  /// What it comes to, as a sentence.
  Text result;
  Move move;

  bool operator==(const Hint&) const = default;
};

/// A position whose easiest next step is one technique.
struct Exercise {
  Board digits{};
  Board solution{};
  /// Sets the notes of each empty square to its candidates. Empty for a technique that needs no notes.
  Move notes;
  /// All that the technique does here: either digits to place, or notes (each as a digit) to remove.
  Move answers;
  Hint hint;
};

/// The pages of a hint that come before its links.
inline constexpr int look_page = 0;
inline constexpr int why_page = 1;

/// A hint's form on its way from the worker.
void transfer(Json& json, Hint& hint);
/// An exercise's form on its way from the worker.
void transfer(Json& json, Exercise& exercise);
/// Part of a hint.
void transfer(Json& json, Page& page);

}  // namespace sudoku
