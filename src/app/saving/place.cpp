#include "app/saving/place.hpp"

#include "app/saving/store.hpp"

namespace sudoku {

void transfer(Json& json, Place& place) {
  transfer_version(json, Place::version);
  transfer_stamp(json, "game", place.game);
  json.optional_field("cursor", place.cursor);
  json.field("pen", place.pen, Pen::find);
  json.field("paused", place.paused);
}

void return_to_place(Turn& turn, std::span<const StoredItem> items) {
  SharedState& state = turn.edit();
  for (const StoredItem& item : items) {
    if (!item.key.starts_with("place")) continue;
    const auto place = read_stored<Place>(item.value);
    // A damaged one holds nothing worth keeping, and is written over.
    if (!place && place.error() == Unreadable::later_version) set_aside(turn, item, place.error());
    if (!place || !state.game || state.game->header().id != place->game || state.game->solved()) continue;
    state.saving.place = *place;
    if (place->cursor) state.play.select(*place->cursor);
    if (place->pen == Pen::notes || state.settings.on(Setting::expert)) state.play.pen = place->pen;
    state.play.paused = place->paused;
  }
}

void keep_place(Turn& turn) {
  SharedState& state = turn.edit();
  if (!state.ready) return;
  const Place now{state.game->header().id, state.play.cursor, state.play.pen, state.play.paused};
  Place& saved = state.saving.place;
  // A place with nothing to remember needs no replacing.
  if (saved == Place{saved.game}) saved.game = now.game;
  const bool at_rest = turn.is<Tick>() != nullptr || turn.is<VisibilityChanged>() != nullptr;
  if (now == saved ||
      (!at_rest && now.game == saved.game && now.pen == saved.pen && now.paused == saved.paused))
    return;
  saved = now;
  save(turn, "place", to_json(now));
}

}  // namespace sudoku
