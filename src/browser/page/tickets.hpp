#pragma once

#include "app/action.hpp"
#include "browser/page/js.hpp"

namespace sudoku {

/// A ticket as JavaScript holds it while its work is under way.
inline val js(Ticket ticket) { return val(static_cast<double>(static_cast<std::uint32_t>(ticket))); }

/// The ticket of a piece of work, which is its member `ticket`.
inline Ticket ticket_of(const val& work) {
  return Ticket{static_cast<std::uint32_t>(number_of(get(work, "ticket")))};
}

}  // namespace sudoku
