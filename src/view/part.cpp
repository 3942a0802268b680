#include "view/part.hpp"

#include <cstring>

namespace sudoku {

Part::Part(const char* template_name, int key) : template_name(template_name), key(key) {}
Part::Part(Part&& other) noexcept = default;
Part& Part::operator=(Part&& other) noexcept = default;
Part::~Part() = default;

Part& Part::text(const char* slot, Text words) { return set(slot, nullptr, std::move(words)); }

Part& Part::text(const char* slot, const char* key) { return text(slot, say(key)); }

Part& Part::set(const char* slot, const char* attribute, Text words) {
  if (bindings.empty()) bindings.reserve(4);
  bindings.push_back({slot, attribute, true, std::move(words)});
  return *this;
}

Part& Part::set(const char* slot, const char* attribute, std::string_view value) {
  return set(slot, attribute, plain(value));
}

Part& Part::set(const char* slot, const char* attribute, std::int64_t value) {
  return set(slot, attribute, std::to_string(value));
}

Part& Part::truth(const char* slot, const char* attribute, bool holds) {
  return set(slot, attribute, holds ? "true" : "false");
}

Part& Part::flag(const char* slot, const char* attribute, bool present) {
  set(slot, attribute, Text()).bindings.back().present = present;
  return *this;
}

Part& Part::show(const char* slot, bool shown) { return flag(slot, "hidden", !shown); }

Part& Part::send(const char* slot, const Press& press) {
  set(slot, "data-action", press.name);
  return press.value.empty() ? *this : set(slot, "data-value", press.value);
}

Part& Part::board(const BoardView& board) {
  grid = std::make_unique<BoardView>(board);
  return *this;
}

Part& Part::add(const char* slot, Part part) {
  List* found = nullptr;
  for (List& list : lists) {
    if (same_name(list.slot, slot)) found = &list;
  }
  if (found == nullptr) found = &lists.emplace_back(slot);
  return found->parts.emplace_back(std::move(part));
}

Part& Part::add(const char* slot, const char* template_name) { return add(slot, Part(template_name)); }

bool same_name(const char* one, const char* other) {
  return one == other || (one != nullptr && other != nullptr && std::strcmp(one, other) == 0);
}

}  // namespace sudoku
