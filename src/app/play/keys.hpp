#pragma once

#include "app/state.hpp"

namespace sudoku {

/// The press that a key stands for on the play screen, if any.
std::optional<Press> press_for(const State& state, const Key& key);

/// The digit, 0 to 9, on a key, whatever the layout and modifiers.
std::optional<int> digit_on(const Key& key);

}  // namespace sudoku
