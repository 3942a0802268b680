#include "app/play/clock.hpp"

#include <algorithm>

namespace sudoku {
namespace {

/// A running clock ticks every second, so a far longer gap is a device that slept without saying so.
constexpr std::int64_t longest_gap = 30'000;

}  // namespace

bool clock_runs(const SharedState& state) {
  return state.ready && state.visible && !state.play.paused && state.sheets.empty() && !state.game->solved();
}

void update_clock(Turn& turn) {
  PlayState& play = turn.edit().play;
  const std::int64_t gap = turn.now.steady - play.counted_to;
  if (clock_runs(turn.state) && gap > 0 && gap <= longest_gap)
    play.elapsed = std::min(play.elapsed + gap, longest_game);
  play.counted_to = turn.now.steady;
}

}  // namespace sudoku
