#pragma once

#include "app/turn.hpp"

// The file or text that the browser holds, for whichever feature reads it.

namespace sudoku {

/// What is being taken in.
inline Intake& intake_of(Turn& turn) { return turn.state.extras.own.intake; }

/// Asks for the next `bytes` of what the browser holds, or for the answer to `request` about them.
Ticket read_on(Turn& turn, int bytes, std::string_view request = {});

/// Drops all that was taken in so far, and says why.
void give_up(Turn& turn, Text reason);

/// Stores all that was taken in, or none of it. Returns the receipt.
Ticket store_intake(Turn& turn);

}  // namespace sudoku
