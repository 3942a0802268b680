#include "app/update.hpp"

#include <utility>

#include "app/commands.hpp"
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

  TurnResult result;
  Turn turn(state, completed ? *completed : action, now, result);
  const auto command = command_in<EarlyCommand>(action);
  const auto* board = given<BoardCommand>(command);
  const bool was_ready = state.ready;
  if (state.ready && (turn.is<Press>() != nullptr || turn.is<Back>() != nullptr)) {
    state.notice = {};
    state.play.spoken = {};
  }
  update_clock(turn);
  update_start_up(turn);
  update_sync(turn);
  if (state.ready) update_play(turn, board, given<PlayCommand>(command));
  if (admit_to_extras(turn)) update_extras(turn, state.extras, board);
  keep_place(turn);
  // It goes first, so that whatever the turn reads is up to date.
  if (Save save = finish_writing(turn); !save.items.empty())
    result.effects.emplace(result.effects.begin(), std::move(save));

  const bool opening_puzzle = state.extras.own.opening.underway.has_value();
  for (const Action& held : finish_loading_turn(turn, state.ready != was_ready, opening_puzzle)) {
    for (Effect& effect : update(state, held, now).effects) turn.emit(std::move(effect));
  }
  return {std::move(result.effects), result.taken};
}

}  // namespace sudoku
