#pragma once

#include "app/action.hpp"

namespace sudoku {

/// What works on this device. Some browsers have a function with nothing behind it.
Device this_device();

}  // namespace sudoku
