#include "app/library/statistics.hpp"

#include <algorithm>

#include "app/library/history.hpp"

namespace sudoku {
namespace {

Feat feat_of(const Game& won, const History& history) {
  Feat feat = Feat::fastest;
  bool rival_without_hints = false;
  bool any_rival = false;
  for (const Summary& game : history.games) {
    if (!game.solved || game.header.level != won.header().level || game.header.id == won.header().id)
      continue;
    any_rival = true;
    rival_without_hints |= game.hints == 0;
    if (game.elapsed / 1000 > won.elapsed() / 1000) continue;
    if (game.hints == 0 || won.hints() > 0) return Feat::none;
    feat = Feat::fastest_without_hints;
  }
  return (feat == Feat::fastest ? any_rival : rival_without_hints) ? feat : Feat::none;
}

}  // namespace

Times times_of(const History& history, Level level, bool with_hints) {
  std::vector<int> seconds;
  for (const Summary& game : history.games) {
    if (!game.solved || game.header.level != level || (game.hints > 0) != with_hints) continue;
    const int time = static_cast<int>(game.elapsed / 1000);
    seconds.insert(std::ranges::upper_bound(seconds, time), time);
  }
  const std::size_t count = seconds.size();
  if (count == 0) return {};
  return {static_cast<int>(count), seconds.front(), (seconds[(count - 1) / 2] + seconds[count / 2]) / 2};
}

void update_statistics(Turn& turn) {
  LibraryState& library = turn.state.extras.library;
  if (turn.pressed("statistics") != nullptr) {
    read_history(turn);
    turn.open(Sheet::statistics);
  }
  if (turn.happened.board_changed) {
    library.feat = Feat::none;
    library.comparing = turn.happened.won;
    if (turn.happened.won) read_history(turn);
  }
  if (library.comparing && library.history.reading == 0) {
    library.comparing = false;
    library.feat = feat_of(*turn.state.game, library.history);
  }
}

}  // namespace sudoku
