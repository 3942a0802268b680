#pragma once

#include "app/action.hpp"
#include "browser/page/js.hpp"

namespace sudoku {

/// What was last pasted, opened or dropped.
struct HeldBlob {
  val blob;
  /// The job that is reading it.
  Ticket reader = Ticket::none;
};

/// The one that there is.
HeldBlob& held();

/// A job's reply, less what `ReadOffered` says is held in place of the file.
val hold_rest_of(Ticket ticket, const val& reply);

}  // namespace sudoku
