#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku::reading {

/// Undoes `compressToBase64` of the JavaScript library lz-string, giving UTF-8. Nothing if the text is
/// damaged or cut off, or would unpack to more than `most` characters.
std::optional<std::string> lz_string_unpacked(std::string_view base64, std::size_t most);

}  // namespace sudoku::reading
