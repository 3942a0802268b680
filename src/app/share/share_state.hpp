#pragma once

#include "app/effect.hpp"
#include "formats/writer.hpp"

namespace sudoku {

/// What an `Exchange` carries, which decides the words for how it went.
enum class Cargo : std::uint8_t { incoming, link, puzzle, backup, backup_with_gaps };

/// What goes out of the game.
struct ShareState {
  Format export_format = Format::line;
  /// The `Exchange` under way.
  Pending<Exchange> exchanging;
  Cargo cargo = Cargo::incoming;
  /// Whether it is a file, not text.
  bool as_file = false;
  /// Whether a packed backup waits for the tap that lets it go out.
  bool backup_waits = false;
};

}  // namespace sudoku
