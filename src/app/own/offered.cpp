#include "app/own/offered.hpp"

#include <algorithm>
#include <utility>

namespace sudoku {

Ticket read_on(Turn& turn, int bytes, std::string_view request) {
  Intake& intake = intake_of(turn);
  const int from = std::exchange(intake.done, std::min(intake.done + bytes, intake.size));
  const Ticket ticket = turn.new_ticket();
  turn.emit(ReadOffered{ticket, from, intake.done, std::string(request)});
  return ticket;
}

void give_up(Turn& turn, Text reason) {
  intake_of(turn) = {};
  turn.tell(std::move(reason));
}

Ticket store_intake(Turn& turn) {
  const Ticket receipt = turn.new_ticket();
  turn.emit(Save{std::move(intake_of(turn).items), false, receipt});
  return receipt;
}

}  // namespace sudoku
