#include "logic/technique.hpp"

namespace sudoku {
namespace {

struct Entry {
  const char* name;
  std::uint8_t rating;
};

constexpr std::array<Entry, all_techniques.size()> entries{{
    {"full-house", 10},
    {"hidden-single", 12},
    {"direct-pointing", 17},
    {"direct-claiming", 19},
    {"direct-hidden-pair", 20},
    {"naked-single", 23},
    {"direct-hidden-triple", 25},
    {"pointing", 26},
    {"claiming", 28},
    {"naked-pair", 30},
    {"x-wing", 32},
    {"hidden-pair", 34},
    {"naked-triple", 36},
    {"swordfish", 38},
    {"hidden-triple", 40},
    {"xy-wing", 42},
    {"xyz-wing", 44},
    {"unique-rectangle", 45},
    {"unique-loop", 46},
    {"naked-quad", 50},
    {"jellyfish", 52},
    {"hidden-quad", 54},
    {"bug", 56},
    {"aligned-pair-exclusion", 62},
    {"x-cycle", 65},
    {"y-cycle", 65},
    {"skyscraper", 66},
    {"two-string-kite", 66},
    {"turbot-fish", 66},
    {"x-chain", 66},
    {"remote-pair", 66},
    {"w-wing", 70},
    {"xy-chain", 70},
    {"mixed-cycle", 70},
    {"mixed-chain", 70},
    {"aligned-triple-exclusion", 75},
    {"nishio", 75},
    {"cell-forcing-chain", 80},
    {"region-forcing-chain", 80},
    {"dynamic-forcing-chain", 85},
    {"dynamic-forcing-chain-plus", 90},
}};

}  // namespace

std::string_view name_of(Technique technique) { return entries[static_cast<int>(technique)].name; }

std::optional<Technique> technique_named(std::string_view name) {
  for (const Technique technique : all_techniques) {
    if (name_of(technique) == name) return technique;
  }
  return std::nullopt;
}

int base_rating(Technique technique) { return entries[static_cast<int>(technique)].rating; }

}  // namespace sudoku
