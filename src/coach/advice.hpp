#pragma once

#include <vector>

#include "coach/player.hpp"

namespace sudoku::coach {

/// The best next thing to do in a game that is not solved: remove a wrong entry, bring back a true note, take
/// a step towards the next digit or, past the ladder, reveal one. Its move always changes the position.
Hint advise(const Game& game, const Player& player);

/// The steps that can be taken now. While a mistake stands there is only `advise`'s hint.
std::vector<Hint> other_steps(const Game& game, const Player& player);

/// Every step from the clues to the solution. Their moves only place digits.
std::vector<Hint> walk_through(const Rules& rules, const Puzzle& puzzle, Style style);

}  // namespace sudoku::coach
