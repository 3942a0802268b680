#include "app/own/opening.hpp"

#include "app/own/faults.hpp"
#include "app/play/play.hpp"
#include "app/saving/games.hpp"
#include "app/saving/start_up.hpp"
#include "formats/judge.hpp"
#include "jobs/grading.hpp"

namespace sudoku {
namespace {

bool is_on_board(const State& state, const Board& givens) {
  return state.game && state.game->header().givens == givens && !state.game->solved();
}

void add_progress(Turn& turn, const LinkedGame& linked) {
  const Game& game = *turn.state.game;
  Position after = game.position();
  for (const Cell cell : all_cells) {
    if (after.digits()[cell] != 0) continue;
    after.set(cell, Layer::digit, linked.entries[cell]);
    if (after.marks(cell).empty()) after.set(cell, Layer::notes, linked.notes[cell]);
  }
  make_move(turn, difference(game.position(), after, Cell()));
}

void resume_unfinished(Turn& turn, const Fetched& fetched) {
  const auto& game = turn.state.game;
  Stamp latest = 0;
  Stamp id = 0;
  for (const StoredItem& item : fetched.items) {
    const auto summary = from_json<Summary>(item.value);
    // The summary of the game on the board lags behind it.
    if (!summary || summary->solved || (game && game->header().id == summary->header.id)) continue;
    if (summary->played < latest) continue;
    latest = summary->played;
    id = summary->header.id;
  }
  if (id != 0) resume_game(turn, id);
}

void finish_opening(Turn& turn) {
  State& state = turn.state;
  if (state.extras.own.opening->searching != 0 || state.saving.loading != 0) return;
  const Opening opening = *state.extras.own.opening;
  const bool resumed = is_on_board(state, opening.puzzle.givens);
  if (!resumed && opening.grading != 0) return;
  state.extras.own.opening.reset();
  const bool opened = resumed || (opening.level && start_game(turn, {.givens = opening.puzzle.givens,
                                                                     .level = *opening.level,
                                                                     .collection = opening.collection,
                                                                     .own = !opening.collection}));
  become_ready(turn);
  if (!opened) return turn.tell("notice.notLoaded");
  turn.close_sheets();
  add_progress(turn, opening.puzzle);
}

void refuse_link(Turn& turn, Text sentence) {
  become_ready_unless_waiting(turn);
  turn.tell(std::move(sentence));
}

}  // namespace

void open_puzzle(Turn& turn, const Opening& opening) {
  Opening& kept = turn.state.extras.own.opening.emplace(opening);
  if (!is_on_board(turn.state, kept.puzzle.givens)) {
    kept.searching = turn.fetch(summary_prefix(kept.puzzle.givens));
    if (!kept.level) kept.grading = turn.ask(GradeJob{{kept.puzzle.givens}});
  }
  finish_opening(turn);
}

bool open_link(Turn& turn, std::string_view link) {
  using enum LinkError::Cause;
  auto linked = read_link(link);
  if (!linked) {
    const LinkError error = linked.error();
    if (error.cause == no_puzzle) return false;
    if (error.cause != damaged_progress) {
      refuse_link(turn, sentence_for(error));
      return true;
    }
    turn.tell(sentence_for(error));
    linked = LinkedGame{error.read};
  }
  if (const auto puzzle = judge(linked->givens); !puzzle) {
    refuse_link(turn, say("link.refused").with("cause", cause_of(puzzle.error())));
  } else if (count_filled(linked->givens) == 81) {
    refuse_link(turn, say("link.full"));
  } else {
    open_puzzle(turn, {*linked});
  }
  return true;
}

void update_opening(Turn& turn) {
  if (const auto* opened = turn.is<AddressOpened>(); opened != nullptr && !turn.taken) {
    // Only the fragment: a query's `p=` may be anybody's.
    const std::string_view address = opened->address;
    const std::size_t hash = address.find('#');
    turn.taken = hash != address.npos && open_link(turn, address.substr(hash));
  }
  auto& opening = turn.state.extras.own.opening;
  if (!opening) return;
  if (const auto* answer = turn.answered(opening->grading)) {
    if (const auto levels = from_json<GradeJob::Reply>(answer->reply)) opening->level = levels->front();
  }
  if (const auto* fetched = turn.fetched(opening->searching)) resume_unfinished(turn, *fetched);
  finish_opening(turn);
}

}  // namespace sudoku
