#include "app/saving/sync.hpp"

#include <algorithm>
#include <utility>

#include "app/saving/games.hpp"

namespace sudoku {
namespace {

void merge_into_board(Turn& turn, std::vector<Record> records) {
  SharedState& state = turn.edit();
  const Position before = state.game->position();
  if (!state.game->merge(std::move(records))) return;
  witness(turn, state.game->last_stamp());
  state.play.elapsed =
      state.game->solved() ? state.game->elapsed() : std::max(state.play.elapsed, state.game->elapsed());
  turn.happened.board_changed |= before != state.game->position();
}

const char* sentence_for(const Gathered& gathered) {
  if (gathered.fault == Unreadable::later_version) return "notice.laterVersion";
  if (!gathered.saved) return gathered.fault ? "notice.unreadable" : "notice.missing";
  return gathered.records_lost ? "notice.partlyUnreadable" : "notice.restored";
}

void finish_loading(Turn& turn, const Fetched& fetched) {
  SharedState& state = turn.edit();
  take_log(turn, fetched.items);
  Current& current = state.saving.current;
  // The game may well be there, so the way back to it stays.
  const bool unread = !fetched.complete && (!state.game || state.game->header().id != current.game);
  if (unread) turn.tell("notice.storeUnread");
  if (state.game) {
    current.game = state.game->header().id;
    if (current.at == 0 && !unread) {
      const auto earlier = std::exchange(current.earlier, std::nullopt);
      current.previous = current.previous == current.game ? earlier : std::nullopt;
    }
    if (current.at == 0) {
      save_current(turn);
      keep_notes_up(turn);
    }
  }
  become_ready_unless_waiting(turn);
}

}  // namespace

Pending<Fetch> fetch_current(Turn& turn) {
  return turn.request(Fetch{.prefixes = {"current", "settings", log_prefix(turn.state.saving.current.game)}});
}

void look_again(Turn& turn) { turn.edit().saving.refreshing = fetch_current(turn); }

void take_settings_and_current(Turn& turn, std::span<const StoredItem> items, bool mend) {
  SharedState& state = turn.edit();
  SavingState& saving = state.saving;
  // Mending writes what was read, which may be older than what this tab has saved since.
  const auto settings = read_latest<Settings>(turn, items, "settings", mend);
  if (settings && settings->at > state.settings.at) {
    state.settings = *settings;
    forget_unsaved(turn, "settings");
  }
  if (settings && settings->at < state.settings.at && mend) save(turn, "settings", to_json(state.settings));

  const auto current = read_latest<Current>(turn, items, "current", mend);
  // A game that the player has just asked for outranks whatever was stored before.
  const bool resuming = saving.loading && saving.current.at == 0;
  if (!current || resuming || (saving.avoid_saved_game && !state.ready)) return;
  if (current->at < saving.current.at && mend) save(turn, "current", to_json(saving.current));
  if (current->at <= saving.current.at) return;
  const bool other_game = current->game != saving.current.game;
  saving.current = *current;
  forget_unsaved(turn, "current");
  if (other_game) saving.loading = turn.fetch(log_prefix(current->game));
}

void take_log(Turn& turn, std::span<const StoredItem> items, bool mend) {
  SharedState& state = turn.edit();
  const Stamp id = state.saving.current.game;
  const bool on_board = state.game && state.game->header().id == id;
  Gathered gathered = gather(turn, items, id, mend);
  if (mend && (gathered.fault || (!gathered.saved && !on_board))) turn.tell(sentence_for(gathered));
  if (!gathered.saved) return;
  if (on_board) {
    merge_into_board(turn, std::move(gathered.saved->log));
  } else if (mend) {
    show_game(turn, *restore(std::move(*gathered.saved)));
  }
  // The summary lags behind the log, and may have gone with a store that was cleared.
  if (mend) save_summary(turn);
}

void update_sync(Turn& turn) {
  SharedState& state = turn.edit();
  SavingState& saving = state.saving;
  if (const auto* fetched = turn.answer_to(saving.loading)) finish_loading(turn, *fetched);
  if (const auto* elsewhere = turn.is<SavedElsewhere>()) {
    take_settings_and_current(turn, {&elsewhere->item, 1}, false);
    take_log(turn, {&elsewhere->item, 1}, false);
  }
  if (const auto* fetched = turn.answer_to(saving.refreshing)) {
    take_settings_and_current(turn, fetched->items);
    if (!saving.loading) take_log(turn, fetched->items);
  }
  if (const auto* change = turn.is<VisibilityChanged>()) {
    state.visible = change->visible;
    state.device.utc_offset_minutes = change->utc_offset_minutes;
    if (!state.ready) return;
    // A frozen tab hears nothing from the others.
    if (change->visible) {
      look_again(turn);
    } else {
      save_clock(turn);
      save_summary(turn);
    }
  }
}

}  // namespace sudoku
