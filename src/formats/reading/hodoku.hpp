#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// The cells of a HoDoKu library record, `:0000:x:..5.2+7…:914::`, in which `+7` is a player's entry.
std::optional<std::string> cells_in_hodoku_record(std::string_view word);

}  // namespace sudoku::reading
