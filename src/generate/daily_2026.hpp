#pragma once

#include "sudoku/core/board.hpp"
#include "sudoku/core/level.hpp"

/// The recipe for daily puzzles from 2026-01-01. It is frozen, with all that it calls.
namespace sudoku::daily_2026 {

/// 2026-01-01, counted from 1970-01-01.
inline constexpr int first_day = 20454;
/// The days take this many slots in turn.
inline constexpr int slots = 336;
/// The number of puzzles that a slot chose from.
inline constexpr int draws = 256;

/// One of the puzzles that a slot chose from. It has one solution, but may be of any level.
Board draw(Level level, int slot, int number);

/// What a day makes of its slot's puzzle: the same logic, in a shuffle of its own.
Board shuffled_for(int day, Level level, const Board& drawn);

/// The clues of a day, which must be `first_day` or later.
Board clues(int day, Level level);

}  // namespace sudoku::daily_2026
