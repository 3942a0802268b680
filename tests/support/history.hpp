#pragma once

#include <algorithm>

#include "app/saving/store.hpp"
#include "generate/shuffle.hpp"
#include "support/games.hpp"
#include "support/phone.hpp"

namespace sudoku::test {

/// Stores the summary of a solved game, played `order` seconds into 2026, and returns it.
inline Summary store_win(Store& store, int order, Level level = Level::gentle, int seconds = 60,
                         int hints = 0) {
  static const Board givens = easy_game().header().givens;
  Random random(order);
  const Stamp id = (1'767'225'600LL + order) * 1'000'000;
  const Summary summary{
      .header = {.id = id, .givens = Shuffle::keeping_half_turn(random)(givens), .level = level},
      .elapsed = seconds * 1000LL,
      .hints = hints,
      .touched = true,
      .solved = true,
      .played = id,
      .date = id / 1000};
  store[summary_key(summary.header)] = to_json(summary);
  return summary;
}

/// The ids of the games that the lists know, in their order.
inline std::vector<Stamp> listed(const Tab& tab) {
  std::vector<Stamp> ids;
  for (const Summary& game : tab.state.extras.library.history.games) ids.push_back(game.header.id);
  return ids;
}

/// How many effects of this type a tab has emitted, of those that the phone does not carry out.
template <class T>
auto emitted(const Tab& tab) {
  return std::ranges::count_if(tab.effects,
                               [](const Effect& effect) { return std::holds_alternative<T>(effect); });
}

}  // namespace sudoku::test
