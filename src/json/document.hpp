#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "json/depth.hpp"

// Between JSON text and a tree of values. That is a library's work: nlohmann/json's (`document.cpp`), except
// in the page, which has the browser's own parser at no cost to the download
// (`browser/page/json_document.cpp`).

namespace sudoku {

/// A JSON value. No format of ours has fractions, so any number that is no `int64_t` is held as null.
struct JsonNode {
  using Array = std::vector<JsonNode>;
  using Object = std::map<std::string, JsonNode>;

  std::variant<std::monostate, bool, std::int64_t, std::string, Array, Object> value;
};

/// The tree that `text` spells; nothing if it is not JSON, or nests deeper than `max_json_depth`.
std::optional<JsonNode> parse_document(std::string_view text);

/// Compact JSON. Bytes that are not UTF-8 are written as U+FFFD.
std::string print_document(const JsonNode& document);

}  // namespace sudoku
