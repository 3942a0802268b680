#include "app/update.hpp"

#include <utility>

#include "app/extras.hpp"
#include "app/loading.hpp"
#include "app/play/clock.hpp"
#include "app/play/keys.hpp"
#include "app/play/play.hpp"
#include "app/saving/place.hpp"
#include "app/saving/start_up.hpp"
#include "app/saving/sync.hpp"
#include "app/saving/writing.hpp"

namespace sudoku {

Outcome update(State& state, const Action& action, Moment now) {
  if (const auto* key = std::get_if<Key>(&action); key != nullptr && state.sheets.empty()) {
    if (auto press = press_for(state, *key)) return update(state, std::move(*press), now);
  }

  std::optional<Action> completed;
  if (const auto* fetched = std::get_if<Fetched>(&action);
      fetched != nullptr && !state.saving.unsaved.items.empty())
    completed = with_unsaved(*fetched, state.saving.unsaved);

  Turn turn(state, completed ? *completed : action, now);
  const bool was_ready = state.ready;
  if (state.ready && (turn.is<Press>() != nullptr || turn.is<Back>() != nullptr)) {
    state.notice = {};
    state.play.spoken = {};
  }
  update_clock(turn);
  update_start_up(turn);
  update_sync(turn);
  if (state.ready) update_play(turn);
  if (admit_to_extras(turn)) update_extras(turn);
  keep_place(turn);
  finish_writing(turn);

  for (const Action& held : finish_loading_turn(turn, state.ready != was_ready)) {
    for (Effect& effect : update(state, held, now).effects) turn.emit(std::move(effect));
  }
  return {std::move(turn.effects), turn.taken};
}

}  // namespace sudoku
