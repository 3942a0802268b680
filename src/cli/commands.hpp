#pragma once

#include "cli/arguments.hpp"

namespace sudoku::cli {

/// Carries out a call, on the process's own input and output.
Status run(const Arguments& arguments);

}  // namespace sudoku::cli
