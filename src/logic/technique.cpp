#include "logic/technique.hpp"

namespace sudoku {

std::string_view name_of(Technique technique) {
  static constexpr const char* names[]{
#define TECHNIQUE(id, name, ...) name,
#include "logic/techniques.inc"
#undef TECHNIQUE
  };
  return names[static_cast<int>(technique)];
}

std::optional<Technique> technique_named(std::string_view name) {
  for (const Technique technique : all_techniques) {
    if (name_of(technique) == name) return technique;
  }
  return std::nullopt;
}

}  // namespace sudoku
