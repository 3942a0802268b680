#include "app/saving/writing.hpp"

#include <algorithm>
#include <utility>

#include "app/saving/store.hpp"
#include "core/ordered.hpp"

namespace sudoku {
namespace {

/// Keeps the new values among `items` as unsaved. Returns the rest: copies of what a store holds already.
std::vector<StoredItem> hold(Turn& turn, std::span<const StoredItem> items) {
  std::vector<StoredItem> copies;
  for (const StoredItem& item : items) {
    if (item.in_local || item.in_database) {
      copies.push_back(item);
    } else {
      forget_unsaved(turn, item.key);
      turn.edit().saving.unsaved.items.push_back({item.key, item.value, true, false});
    }
  }
  return copies;
}

/// One store is enough to keep every move, so the failure of one is told only once.
void note_failure(Turn& turn, const StoreFailed& failed) {
  SavingState& saving = turn.edit().saving;
  hold(turn, failed.items);
  if (failed.database && saving.unsaved.items.empty() && !std::exchange(saving.database_failed, true))
    turn.tell("notice.savingPoorly");
}

void take_receipt(Turn& turn, bool done) {
  SavingState& saving = turn.edit().saving;
  if (!done) {
    if (!std::exchange(saving.unsaved.stuck, true)) turn.tell("notice.notSaving");
    return;
  }
  const Unsaved saved = std::exchange(saving.unsaved, {});
  if (saved.stuck) turn.tell("notice.savedAfterAll");
  if (!std::exchange(saving.local_failed, true) && !saved.stuck) turn.tell("notice.savingPoorly");
  // Games that were put away in the meantime must not stay in `localStorage`.
  for (const StoredItem& item : saved.items) {
    const bool of_game = item.key.starts_with("log/") || item.key.starts_with("summary/");
    if (saved.stuck && of_game && game_in_key(item.key) != saving.current.game) turn.emit(Unmirror{item.key});
  }
}

bool retry_is_due(const Turn& turn) {
  const Unsaved& unsaved = turn.state.saving.unsaved;
  return turn.is<StoreFailed>() != nullptr || turn.is<VisibilityChanged>() != nullptr ||
         (turn.is<Tick>() != nullptr && turn.now.steady - unsaved.tried_at >= retry_interval);
}

}  // namespace

Save finish_writing(Turn& turn) {
  SavingState& saving = turn.edit().saving;
  Unsaved& unsaved = saving.unsaved;
  if (const auto* failed = turn.is<StoreFailed>()) note_failure(turn, *failed);
  if (const auto* saved = turn.answer_to(unsaved.receipt)) take_receipt(turn, saved->done);

  std::vector<StoredItem> writes = std::exchange(turn.writes(), {});
  // As a rule `localStorage` answers for a move at once, and waiting for a receipt would cost it a task.
  if (!saving.local_failed && unsaved.items.empty()) return {std::move(writes)};
  Save save{hold(turn, writes)};
  if (unsaved.items.empty() || (writes.empty() && !retry_is_due(turn))) return save;
  for (const StoredItem& item : unsaved.items) save.items.push_back(item);
  unsaved.receipt = {save.ticket = turn.new_ticket()};
  unsaved.tried_at = turn.now.steady;
  return save;
}

Fetched with_unsaved(Fetched fetched, const Unsaved& unsaved) {
  std::vector<StoredItem> stored = std::exchange(fetched.items, {});
  auto next = stored.begin();
  for (const std::string& prefix : fetched.prefixes) {
    for (; next != stored.end() && next->key.starts_with(prefix); ++next)
      fetched.items.push_back(std::move(*next));
    for (const StoredItem& held : unsaved.items) {
      if (!held.key.starts_with(prefix) || held.value.empty()) continue;
      add_in_order(fetched.items, held, [&](const StoredItem& item) {
        return item.key.starts_with(prefix) && item.key > held.key;
      });
    }
  }
  return fetched;
}

}  // namespace sudoku
