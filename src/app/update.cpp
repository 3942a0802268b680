#include "app/update.hpp"

#include <utility>

#include "app/extras.hpp"
#include "app/play/clock.hpp"
#include "app/play/keys.hpp"
#include "app/play/play.hpp"
#include "app/saving/place.hpp"
#include "app/saving/start_up.hpp"
#include "app/saving/sync.hpp"
#include "app/saving/writing.hpp"

namespace sudoku {
namespace {

/// Enough for impatient taps while the extras load.
constexpr std::size_t most_waiting = 8;

void load_extras(Turn& turn) {
  if (turn.state.extras_status != ExtrasStatus::absent) return;
  turn.state.extras_status = ExtrasStatus::loading;
  turn.emit(LoadExtras{});
}

void pass_to_extras(Turn& turn) {
  State& state = turn.state;
  if (const auto* loaded = turn.is<ExtrasLoaded>()) {
    state.extras_status = loaded->done ? ExtrasStatus::loaded : ExtrasStatus::absent;
    if (!loaded->done && !state.waiting.empty()) {
      state.waiting.clear();
      become_ready(turn);
      turn.tell("notice.notLoaded");
    }
  }
  if (state.extras_status == ExtrasStatus::loaded) return update_extras(turn);
  const bool wanted = turn.is<AddressOpened>() != nullptr || (turn.is<Press>() != nullptr && state.ready);
  if (wanted && !turn.taken && state.waiting.size() < most_waiting) state.waiting.push_back(turn.action);
}

}  // namespace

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
  pass_to_extras(turn);
  keep_place(turn);
  finish_writing(turn);

  if (state.ready != was_ready || (state.saving.stores_read && !state.waiting.empty())) load_extras(turn);
  if (state.extras_status == ExtrasStatus::loaded) {
    for (const Action& waiting : std::exchange(state.waiting, {})) {
      for (Effect& effect : update(state, waiting, now).effects) turn.emit(std::move(effect));
    }
  }
  return {std::move(turn.effects), turn.taken};
}

}  // namespace sudoku
