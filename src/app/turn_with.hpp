#pragma once

#include <type_traits>

#include "app/turn.hpp"

namespace sudoku {

/// Lets a `TurnWith` reach one part of the extras' state.
template <class Part>
struct Grant {
  Part& granted;
};

/// A turn that also reaches the `Parts` of the extras' state, and no others; a `const` one only to read. So a
/// function's signature says all that it can touch. It converts to any narrower one.
template <class... Parts>
class TurnWith : public Turn, private Grant<Parts>... {
 public:
  TurnWith(const Turn& turn, Parts&... parts) : Turn(turn), Grant<Parts>{parts}... {}
  template <class... More>
  TurnWith(const TurnWith<More...>& wider) : TurnWith(wider, wider.template part<Parts>()...) {}

  /// One of the parts.
  template <class Part>
  Part& part() const {
    using Held =
        std::conditional_t<std::is_base_of_v<Grant<Part>, TurnWith>, Part, std::remove_const_t<Part>>;
    static_assert(std::is_base_of_v<Grant<Held>, TurnWith>,
                  "this turn does not reach that part of the state");
    return Grant<Held>::granted;
  }
};

}  // namespace sudoku
