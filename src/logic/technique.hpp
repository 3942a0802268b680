#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sudoku {

/// A way of reasoning, in order of its lowest rating. `docs/techniques.md` describes each one.
enum class Technique : std::uint8_t {
  full_house,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  xy_wing,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  bug,
  aligned_pair_exclusion,
  x_cycle,
  y_cycle,
  skyscraper,
  two_string_kite,
  turbot_fish,
  x_chain,
  remote_pair,
  w_wing,
  xy_chain,
  mixed_cycle,
  mixed_chain,
  aligned_triple_exclusion,
  nishio,
  cell_forcing_chain,
  region_forcing_chain,
  dynamic_forcing_chain,
  dynamic_forcing_chain_plus,
};

/// Every technique, easiest first.
inline constexpr auto all_techniques = [] {
  std::array<Technique, static_cast<int>(Technique::dynamic_forcing_chain_plus) + 1> techniques{};
  for (int index = 0; Technique & technique : techniques) technique = static_cast<Technique>(index++);
  return techniques;
}();

/// The highest rating of a step on the ladder. All ratings are in tenths.
inline constexpr int top_rating = 94;

/// The technique's name in commands and files: its name above, with hyphens, such as `xy-wing`.
std::string_view name_of(Technique technique);

/// The technique that has this name, if any.
std::optional<Technique> technique_named(std::string_view name);

/// The technique's rating before anything is added for the size of a step.
int base_rating(Technique technique);

}  // namespace sudoku
