#include "app/own/entry.hpp"

#include <algorithm>

#include "app/own/faults.hpp"
#include "app/own/opening.hpp"
#include "app/play/keys.hpp"
#include "app/play/selection.hpp"
#include "app/play/speech.hpp"
#include "app/saving/store.hpp"

namespace sudoku {
namespace {

EntryState& entry_of(Turn& turn) { return turn.state.extras.own.entry; }

void save_draft(Turn& turn) {
  Draft& draft = entry_of(turn).draft;
  draft.at = new_stamp(turn);
  save(turn, "draft", to_json(draft));
}

void add_step(Draft& draft, const DraftStep& step) {
  auto& steps = draft.steps;
  steps.push_back(step);
  if (steps.size() <= Draft::most_steps) return;
  std::size_t forgotten = 0;
  while (steps[forgotten].kept && forgotten < Draft::most_steps / 2) ++forgotten;
  steps.erase(steps.begin() + static_cast<int>(steps[forgotten].kept ? 0 : forgotten));
}

void replace_grid(Turn& turn, const DraftStep& step) {
  EntryState& entry = entry_of(turn);
  entry.complete = false;
  entry.diagnosis.reset();
  entry.diagnosed = {};
  if (step.clues == entry.draft.now().clues) {
    entry.draft.steps.back().cursor = step.cursor;
  } else {
    entry.draft.steps.back().kept = true;
    add_step(entry.draft, step);
  }
  save_draft(turn);
}

/// Writes a digit, or 0 for a blank, and leaves the cursor at `next`.
void write_clue(Turn& turn, Cell cell, int digit, int next) {
  Draft& draft = entry_of(turn).draft;
  DraftStep step{draft.now().clues, Cell(std::min(next, 80))};
  step.clues[cell] = static_cast<std::uint8_t>(digit);
  add_step(draft, step);
  turn.state.notice = {};
  turn.state.play.spoken = describe_square(cell, digit, {});
  save_draft(turn);
}

void move_entry_cursor(Turn& turn, int cell) {
  entry_of(turn).draft.steps.back().cursor = Cell(std::min(cell, 80));
  save_draft(turn);
}

void undo_step(Turn& turn) {
  auto& steps = entry_of(turn).draft.steps;
  if (steps.size() == 1) return turn.tell("notice.nothingToUndo");
  steps.pop_back();
  steps.back().kept = false;
  turn.state.notice = {};
  save_draft(turn);
}

void take_entry_key(Turn& turn, const Key& key) {
  const Cell cursor = entry_of(turn).draft.now().cursor;
  const auto digit = digit_on(key);
  const auto moved = cursor_after(cursor, key.key);
  if (key.alt || (key.control && key.key != "z")) return;
  if (key.control) {
    undo_step(turn);
  } else if (digit || key.key == "." || key.key == "Delete" || (key.key == " " && key.on_board)) {
    write_clue(turn, cursor, digit.value_or(0), key.key == "Delete" ? cursor : cursor + 1);
  } else if (key.key == "Backspace") {
    // The cursor cannot pass the last square, so a clue there is the one just typed.
    const bool stays = cursor == 0 || (cursor == 80 && entry_of(turn).draft.now().clues[80] != 0);
    const Cell before(stays ? cursor : cursor - 1);
    write_clue(turn, before, 0, before);
  } else if (moved || (key.key == "Enter" && key.on_board)) {
    move_entry_cursor(turn, moved ? *moved : cursor.row() * 9 + 9);
  } else {
    return;
  }
  turn.taken = true;
}

void play_draft(Turn& turn) {
  EntryState& entry = entry_of(turn);
  const Board& clues = entry.draft.now().clues;
  entry.complete = true;
  if (!Puzzle::from(clues) || count_filled(clues) == 81) return;
  entry.leaving = true;
  open_puzzle(turn, {{clues}});
}

void take_entry_controls(Turn& turn) {
  const Cell cursor = entry_of(turn).draft.now().cursor;
  if (const auto* key = turn.is<Key>()) take_entry_key(turn, *key);
  if (const auto* press = turn.pressed("entry-square")) {
    move_entry_cursor(turn, static_cast<int>(press->number(0, 80).value_or(cursor)));
  }
  if (const auto* press = turn.pressed("entry-digit")) {
    write_clue(turn, cursor, static_cast<int>(press->number(0, 9).value_or(0)), cursor + 1);
  }
  if (turn.pressed("entry-undo") != nullptr) undo_step(turn);
  if (turn.pressed("entry-clear") != nullptr) replace_grid(turn, {});
  if (turn.pressed("entry-play") != nullptr) play_draft(turn);
}

void take_draft(Turn& turn, std::span<const StoredItem> items, bool mend) {
  Draft& draft = entry_of(turn).draft;
  auto found = read_latest<Draft>(turn, items, "draft", mend);
  if (!found || found->at == draft.at) return;
  if (found->at > draft.at) {
    draft = std::move(*found);
  } else if (mend) {
    // Typing began before the store answered.
    found->steps.back().kept = true;
    for (const DraftStep& step : draft.steps) add_step(*found, step);
    draft = std::move(*found);
    save_draft(turn);
  }
}

}  // namespace

void load_draft(Turn& turn) { entry_of(turn).fetching = turn.fetch("draft"); }

void correct(Turn& turn, const Entry& refused) {
  const Fault& fault = *refused.fault;
  replace_grid(turn, {refused.board, fault.unreadable.value_or(fault.unit ? fault.unit->cell(0) : Cell())});
  entry_of(turn).complete = true;
  turn.open(Sheet::entry);
  // The screen itself finds every other fault.
  turn.tell(fault.code == FaultCode::cell_count ? say("entry.compare").with("cause", cause_of(fault))
                                                : Text());
}

void update_entry(Turn& turn) {
  State& state = turn.state;
  EntryState& entry = entry_of(turn);
  if (turn.is<ExtrasLoaded>() != nullptr) load_draft(turn);
  if (const auto* fetched = turn.fetched(entry.fetching)) take_draft(turn, fetched->items, true);
  if (const auto* elsewhere = turn.is<SavedElsewhere>()) take_draft(turn, {&elsewhere->item, 1}, false);
  if (const auto* answer = turn.answered(entry.diagnosing))
    entry.diagnosis = from_json<Diagnosis>(answer->reply);
  if (turn.pressed("entry") != nullptr) turn.open(Sheet::entry);
  if (state.showing(Sheet::entry)) take_entry_controls(turn);

  if (entry.leaving && !state.extras.own.opening) {
    entry.leaving = false;
    if (state.game->header().givens == entry.draft.now().clues) {
      // From now on, Undo goes back through whole grids.
      entry.draft.steps.back().kept = true;
      std::erase_if(entry.draft.steps, [](const DraftStep& step) { return !step.kept; });
      replace_grid(turn, {});
    }
  }
  if (state.showing(Sheet::entry) && entry.diagnosing == 0 && entry.diagnosed != entry.draft.now().clues) {
    entry.diagnosed = entry.draft.now().clues;
    entry.diagnosing = turn.ask(DiagnoseJob{entry.diagnosed});
  }
}

}  // namespace sudoku
