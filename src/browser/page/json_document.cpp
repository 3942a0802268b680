// `json/document.hpp` by way of the browser's own JSON. nlohmann/json, with the parts of the C library that
// it needs for fractions, would be a fifth of the way to a playable board.

#include <cmath>

#include "browser/page/js.hpp"
#include "json/document.hpp"

namespace sudoku {
namespace {

/// Beyond this, a JavaScript number may have been rounded.
constexpr double largest_exact = 0x1p53;
/// From this length on, `long_text_of` is the quicker.
constexpr int long_text = 64;

const val& json_class() {
  static const val found = get(window(), "JSON");
  return found;
}

const val& object_class() {
  static const val found = get(window(), "Object");
  return found;
}

/// Copies `from` into `node`. False if it nests deeper than `room`.
bool copy_to_node(const val& from, JsonNode& node, int room) {
  if (from.isNumber()) {
    const double number = number_of(from);
    if (std::abs(number) <= largest_exact && number == std::trunc(number))
      node.value.emplace<std::int64_t>(static_cast<std::int64_t>(number));
    return true;
  }
  if (from.isString()) {
    node.value.emplace<std::string>(length_of(from) < long_text ? text_of(from) : long_text_of(from));
    return true;
  }
  if (from.isTrue() || from.isFalse()) {
    node.value.emplace<bool>(from.isTrue());
    return true;
  }
  if (from.isNull()) return true;
  if (room == 0) return false;

  static const val array_class = get(window(), "Array");
  if (from.instanceof(array_class)) {
    int index = 0;
    for (JsonNode& item : node.value.emplace<JsonNode::Array>(length_of(from))) {
      if (!copy_to_node(from[index++], item, room - 1)) return false;
    }
    return true;
  }
  auto& members = node.value.emplace<JsonNode::Object>();
  const val names = call(object_class(), "keys", from);
  for (int index = 0, count = length_of(names); index < count; ++index) {
    const val name = names[index];
    if (!copy_to_node(from[name], members[text_of(name)], room - 1)) return false;
  }
  return true;
}

val to_javascript(const JsonNode& node) {
  if (const auto* truth = std::get_if<bool>(&node.value)) return val(*truth);
  if (const auto* number = std::get_if<std::int64_t>(&node.value)) return val(static_cast<double>(*number));
  if (const auto* text = std::get_if<std::string>(&node.value)) return js(*text);
  if (const auto* items = std::get_if<JsonNode::Array>(&node.value)) {
    val array = val::array();
    for (const JsonNode& item : *items) call(array, "push", to_javascript(item));
    return array;
  }
  if (const auto* members = std::get_if<JsonNode::Object>(&node.value)) {
    // With no prototype, `__proto__` is a name like any other.
    val object = call(object_class(), "create", val::null());
    for (const auto& [name, member] : *members) object.set(js(name), to_javascript(member));
    return object;
  }
  return val::null();
}

}  // namespace

std::optional<JsonNode> parse_document(std::string_view text) {
  std::optional<JsonNode> document(std::in_place);
  const auto parsed = attempt(json_class(), "parse", js(text));
  if (!parsed || !copy_to_node(*parsed, *document, max_json_depth)) document.reset();
  return document;
}

std::string print_document(const JsonNode& document) {
  return long_text_of(call(json_class(), "stringify", to_javascript(document)));
}

}  // namespace sudoku
