#pragma once

#include "app/turn.hpp"

namespace sudoku {

/// Opens the calendar, also for the address `#today`, and puts a day's puzzle on the board.
void update_daily(Turn& turn);

/// The game of a day's puzzle that was played last, or with `solved` the last that was solved; or null.
const Summary* daily_game(const History& history, int day, Level level, bool solved = false);

/// Says which day's puzzle a game is; nothing if it is not a daily one.
Text daily_sentence(const GameHeader& header);

}  // namespace sudoku
