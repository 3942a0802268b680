#include "app/own/offered.hpp"

#include <algorithm>
#include <utility>

namespace sudoku {

Pending<ReadOffered> read_on(TurnWith<Intake> turn, int bytes, std::string_view request) {
  Intake& intake = intake_of(turn);
  const int from = std::exchange(intake.done, std::min(intake.done + bytes, intake.size));
  return turn.request(ReadOffered{.from = from, .to = intake.done, .request = std::string(request)});
}

void give_up(TurnWith<Intake> turn, Text reason) {
  intake_of(turn) = {};
  turn.tell(std::move(reason));
}

Pending<Save> store_intake(TurnWith<Intake> turn) {
  return turn.request(Save{.items = std::move(intake_of(turn).items), .mirrored = false});
}

}  // namespace sudoku
