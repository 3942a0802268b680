#pragma once

#include <expected>

#include "json/json.hpp"

namespace sudoku {

/// Why stored data could not be read.
enum class Unreadable : std::uint8_t {
  damaged,
  later_version,  ///< a later release wrote it, so it must be left as it is
};

/// The member `version` of a stored format. Reading accepts 1 up to `current`.
void transfer_version(Json& json, int current);

/// Why `text`, which is not a valid document of version `current`, cannot be read.
Unreadable why_unreadable(std::string_view text, int current);

/// Reads a stored format: a type with a static `version`, whose `transfer` calls `transfer_version`.
template <class T>
std::expected<T, Unreadable> read_stored(std::string_view text) {
  if (auto value = from_json<T>(text)) return std::move(*value);
  return std::unexpected(why_unreadable(text, T::version));
}

}  // namespace sudoku
