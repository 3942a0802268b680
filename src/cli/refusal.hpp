#pragma once

#include <cstdint>
#include <string>

#include "formats/entry.hpp"

namespace sudoku::cli {

/// A refusal in English, such as `line 3: conflict: row 2 has two 5s`.
std::string refusal(std::int64_t line, const Fault& fault);

}  // namespace sudoku::cli
