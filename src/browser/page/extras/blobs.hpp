#pragma once

#include "browser/page/js.hpp"

// The small JavaScript values that files and the clipboard are handed.

namespace sudoku {

/// `[item]`.
inline val array_of(const val& item) { return call(get(window(), "Array"), "of", item); }

/// `{name: value}`.
inline val object_of(const char* name, const val& value) {
  const val object = val::object();
  put(object, name, value);
  return object;
}

/// A `Blob` of plain text, from an array of strings.
inline val blob_of(const val& pieces) {
  return construct(get(window(), "Blob"), pieces, object_of("type", js("text/plain")));
}

}  // namespace sudoku
