#pragma once

#include "app/shared_state.hpp"

namespace sudoku {

/// The press that a key stands for on the play screen, if any.
std::optional<Press> press_for(const SharedState& state, const Key& key);

}  // namespace sudoku
