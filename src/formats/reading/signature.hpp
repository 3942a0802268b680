#pragma once

#include <cstddef>
#include <string_view>

#include "formats/entry.hpp"

namespace sudoku::reading {

/// No signature reaches further into a file.
inline constexpr std::size_t signature_size = 12;

/// What kind of binary file starts with these bytes; `Reason::none` for any other.
Reason binary_kind_of(std::string_view start);

}  // namespace sudoku::reading
