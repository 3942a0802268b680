#pragma once

#include "app/effect.hpp"
#include "browser/page/js.hpp"

// Files, the clipboard and the system's share sheet. What comes in is held here as a `Blob`, so that no
// more of it than a piece is ever in the page's C++ heap.

namespace sudoku {

/// Starts listening for pastes, drops and text fields.
void watch_exchanges();

/// Carries out the effect.
void perform(const Exchange& exchange);
/// Carries out the effect.
void perform(const ReadOffered& read);

/// A job's reply, less what `ReadOffered` says is held in place of the file.
val hold_rest_of(Ticket ticket, const val& reply);

}  // namespace sudoku
