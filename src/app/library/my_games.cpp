#include "app/library/my_games.hpp"

#include <algorithm>
#include <utility>

#include "app/library/history.hpp"
#include "app/menu/dealer.hpp"
#include "app/saving/games.hpp"

namespace sudoku {
namespace {

/// The listed game that a press of this name is about, unless it is deleted.
const PastGame* game_pressed(Turn& turn, std::string_view name) {
  const LibraryState& library = turn.state.extras.library;
  const Press* press = turn.pressed(name);
  if (press == nullptr) return nullptr;
  for (const PastGame& game : library.history.games) {
    const Stamp id = game.header.id;
    if (press->number(id, id) && !game.deleted && !library.games.is_deleted(id)) return &game;
  }
  return nullptr;
}

void delete_game(Turn& turn, const PastGame& game) {
  State& state = turn.state;
  const Stamp id = game.header.id;
  const bool on_board = state.saving.current.game == id || state.game->header().id == id;
  if (on_board) {
    auto sheets = std::move(state.sheets);
    deal_at_once(turn, game.header.level);
    state.sheets = std::move(sheets);
  }
  if (state.saving.current.previous == id) {
    state.saving.current.previous.reset();
    save_current(turn);
  }
  state.extras.library.games.deleted.push_back({game, on_board, turn.fetch(log_prefix(id))});
  turn.tell(game.counts() ? "games.deletedWin" : "games.deleted");
}

void remove_keys(Turn& turn, Deleted& deleted, const Fetched& log) {
  for (const StoredItem& item : log.items) {
    if (why_unreadable(item.value, SavedGame::version) == Unreadable::later_version) continue;
    save(turn, item.key, "");
    // Of two copies of a part, the longer is the later.
    if (deleted.items.empty() || deleted.items.back().key != item.key) deleted.items.push_back(item);
    if (item.value.size() > deleted.items.back().value.size()) deleted.items.back().value = item.value;
  }
  // A finished game leaves its summary, for the statistics and the calendar.
  Summary remains = deleted.summary;
  remains.deleted = true;
  save(turn, summary_key(remains.header), remains.solved ? to_json(remains) : "");
  if (remains.solved) turn.emit(Unmirror{summary_key(remains.header)});
}

void bring_back(Turn& turn, const Deleted& deleted) {
  State& state = turn.state;
  const GameHeader& header = deleted.summary.header;
  for (const StoredItem& item : deleted.items) save(turn, item.key, item.value);
  save(turn, summary_key(header), to_json(deleted.summary));
  turn.emit(Unmirror{log_prefix(header.id)});
  turn.emit(Unmirror{summary_key(header)});
  if (deleted.was_on_board) {
    auto sheets = std::move(state.sheets);
    resume_game(turn, header.id);
    state.sheets = std::move(sheets);
  }
  turn.tell("games.restored");
}

}  // namespace

bool GamesState::is_deleted(Stamp id) const {
  return std::ranges::any_of(deleted, [&](const Deleted& game) { return game.summary.header.id == id; });
}

void update_my_games(Turn& turn) {
  GamesState& list = turn.state.extras.library.games;
  if (turn.pressed("games") != nullptr) {
    list.finished = false;
    list.page = 0;
    read_history(turn);
    turn.open(Sheet::games);
  }
  if (const auto* press = turn.pressed("games-kind")) {
    list.finished = press->value == "finished";
    list.page = 0;
  }
  if (const auto* press = turn.pressed("games-page"))
    list.page = static_cast<int>(press->number(0, 1'000'000).value_or(0));
  if (const auto* game = game_pressed(turn, "resume-game")) resume_game(turn, game->header.id);
  if (const auto* game = game_pressed(turn, "replay-game");
      game != nullptr && !start_game(turn, game->header)) {
    turn.tell("games.unreadable");
  }
  if (const auto* game = game_pressed(turn, "delete-game")) delete_game(turn, *game);

  const Press* undo = turn.pressed("undelete-game");
  for (auto deleted = list.deleted.begin(); deleted != list.deleted.end();) {
    const Stamp id = deleted->summary.header.id;
    if (const auto* log = turn.fetched(deleted->finding)) remove_keys(turn, *deleted, *log);
    const bool wanted = undo != nullptr && undo->number(id, id);
    if (wanted) bring_back(turn, *deleted);
    const bool past_undo = deleted->finding == 0 && !turn.state.showing(Sheet::games);
    deleted = wanted || past_undo ? list.deleted.erase(deleted) : deleted + 1;
  }
}

}  // namespace sudoku
