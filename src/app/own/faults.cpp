#include "app/own/faults.hpp"

namespace sudoku {

Text cause_of(const Fault& fault) {
  constexpr std::array units{".box", ".row", ".column"};
  constexpr std::array limits{".line", ".depth", ".bytes", ".puzzles"};
  constexpr std::array reasons{"",          "pdf",     "picture", "packed",  "binary",
                               "otherRule", "damaged", "unclear", "solution"};
  static_assert(reasons.size() == static_cast<std::size_t>(Reason::solution) + 1);
  if (fault.reason != Reason::none) {
    return say("fault.reason.", reasons[static_cast<int>(fault.reason)]).with("rule", plain(fault.rule));
  }
  std::string key(name_of(fault.code));
  int place = 0;
  if (fault.code == FaultCode::too_large) {
    key += limits[static_cast<int>(fault.limit)];
  } else if (fault.unreadable) {
    return say("fault.unreadable")
        .with("row", fault.unreadable->row() + 1)
        .with("column", fault.unreadable->column() + 1);
  } else if (fault.unit) {
    key += units[static_cast<int>(fault.unit->kind)];
    place = fault.unit->number + 1;
  }
  const int count = fault.limit == Limit::bytes ? fault.count >> 20 : fault.count;
  return say("fault.", key).with("count", count).with("number", place).with("digit", fault.digit);
}

Text sentence_for(const LinkError& error) {
  switch (error.cause) {
    case LinkError::Cause::cell_count:
      return say("link.cellCount").with("count", error.cells);
    case LinkError::Cause::bad_character:
      return say("link.badCharacter").with("character", plain({&error.character, 1}));
    default:
      return say("link.damagedProgress");
  }
}

}  // namespace sudoku
