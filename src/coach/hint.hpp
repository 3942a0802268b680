#pragma once

#include <string>
#include <vector>

#include "game/record.hpp"
#include "words/text.hpp"

// What the coach hands to the page. Nothing here needs the ladder.

namespace sudoku {

/// The side of a square in a drawing, whose board is nine times that.
inline constexpr int square_side = 60;

/// The styles of a drawing's shapes, from the bottom up. The style sheet gives each its look.
enum class Ink : std::uint8_t {
  area,    ///< the units or squares that the argument is about
  second,  ///< the units that it acts on
  wrong,   ///< a square with a mistake
  beam,    ///< the reach of a digit
  line,    ///< rings, crosses, arrowheads and strong links
  dashed,  ///< weak links, and the ring of the square to fill
  disc,    ///< behind a candidate that is held true, or belongs to the pattern
  ring,    ///< behind a candidate that is held false, or plays a second part
  strike,  ///< through a candidate that goes
  tag,     ///< behind a square's letter
};

/// The styles of a drawing's characters.
enum class Face : std::uint8_t { ghost, note, on_disc, in_ring, struck, letter };

/// All the characters of one face, as the content and the `x` and `y` lists of one SVG text element.
struct Label {
  std::string characters;
  std::string x;
  std::string y;

  bool operator==(const Label&) const = default;
};

/// A picture to lay over the board.
struct Drawing {
  /// SVG path data for each `Ink`.
  std::vector<std::string> paths;
  /// A label for each `Face`.
  std::vector<Label> labels;
  /// The squares that it writes in, whose notes must be hidden.
  CellSet covered;

  bool operator==(const Drawing&) const = default;
};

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
/// Part of a page.
void transfer(Json& json, Label& label);

}  // namespace sudoku
