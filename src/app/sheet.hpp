#pragma once

#include <cstdint>

namespace sudoku {

/// A screen that opens over the board.
enum class Sheet : std::uint8_t {
  menu,
  new_game,
  settings,
  keys,
  about,

  // The coach.
  steps,
  learn,
  lesson,
  practice,

  // The library.
  games,
  daily,
  statistics,
  install,
  print,

  // The player's own puzzles.
  own,
  entry,
  collection,
  whose,
  share,
  backup,
};

}  // namespace sudoku
