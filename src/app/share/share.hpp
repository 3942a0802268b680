#pragma once

#include "app/share/commands.hpp"
#include "app/share/share_state.hpp"
#include "app/turn_with.hpp"

namespace sudoku {

/// What sharing touches.
using ShareTurn = TurnWith<ShareState>;

/// Shares and exports the puzzle on the board, and tells how any `Exchange` went.
void update_share(ShareTurn turn, const ShareCommand* command);

/// Begins an exchange.
void exchange(ShareTurn turn, Cargo cargo, Exchange request);
/// Begins an exchange that brings something in.
void ask_for_offer(ShareTurn turn, Exchange::Kind kind, std::string text = {});

}  // namespace sudoku
