#include "app/own/importing.hpp"

#include <utility>

#include "app/own/entry.hpp"
#include "app/own/faults.hpp"
#include "app/own/offered.hpp"
#include "app/own/opening.hpp"
#include "app/own/shelf.hpp"
#include "app/saving/store.hpp"
#include "jobs/importing.hpp"

namespace sudoku {
namespace {

constexpr int grids_per_job = 500;

void close_page(Turn& turn) {
  Intake& intake = intake_of(turn);
  Collection& collection = intake.puzzles.collection;
  const CollectionPage page{collection.id, collection.pages(), std::exchange(intake.puzzles.loose, {})};
  collection.count += static_cast<int>(page.puzzles.size());
  intake.items.push_back({page_key(page.collection, page.index), to_json(page)});
}

void finish_single(Turn& turn) {
  const Intake intake = std::exchange(intake_of(turn), {});
  if (!intake.puzzles.loose.empty()) return open_puzzle(turn, {{intake.puzzles.loose.front()}});
  const Entry& refused = intake.puzzles.collection.problems.listed.front();
  count_filled(refused.board) == 0 ? turn.tell(cause_of(*refused.fault)) : correct(turn, refused);
}

void take_findings(Turn& turn, std::string_view reply, bool first) {
  Intake& intake = intake_of(turn);
  Collection& collection = intake.puzzles.collection;
  const auto findings = from_json<FileFindings>(reply);
  if (!findings) return give_up(turn, say("own.unreadable"));
  if (open_link(turn, findings->link)) return;
  if (first) {
    collection.id = new_stamp(turn);
    collection.name = findings->name.empty() ? intake.name : findings->name;
    intake.size = findings->grids * grid_record_size;
    intake.done = 0;
  }
  collection.problems.count += findings->problems.count;
  for (const Entry& problem : findings->problems.listed) collection.problems.list(problem);
  for (const Board& puzzle : findings->puzzles) {
    intake.puzzles.loose.push_back(puzzle);
    if (intake.puzzles.loose.size() == page_size) close_page(turn);
  }

  if (intake.done < intake.size) {
    intake.puzzles.judging = read_on(turn, grids_per_job * grid_record_size, judge_grids_request);
  } else if (collection.count + collection.problems.count + std::ssize(intake.puzzles.loose) == 1) {
    finish_single(turn);
  } else {
    if (!intake.puzzles.loose.empty()) close_page(turn);
    intake.items.push_back({collection_key(collection.id), to_json(collection)});
    intake.puzzles.storing = store_intake(turn);
  }
}

void finish_collection(Turn& turn, bool stored) {
  if (!stored) return give_up(turn, say("own.notStored"));
  State& state = turn.state;
  const Intake intake = std::exchange(intake_of(turn), {});
  state.extras.own.shelf.collections.push_back(intake.puzzles.collection);
  list_collections(turn);
  turn.emit(Persist{});
  // After a long import, the player may have gone back to the game.
  if (intake.puzzles.collection.count > grids_per_job && !state.showing(Sheet::own))
    return turn.tell("collection.added");
  turn.open(Sheet::own);
  show_collection(turn, intake.puzzles.collection.id, 0);
}

}  // namespace

void begin_importing(Turn& turn) {
  Intake& intake = intake_of(turn);
  intake.puzzles.finding = read_on(turn, intake.size, find_grids_request);
}

void update_importing(Turn& turn) {
  Intake& intake = intake_of(turn);
  if (const auto* answer = turn.answered(intake.puzzles.finding)) take_findings(turn, answer->reply, true);
  if (const auto* answer = turn.answered(intake.puzzles.judging)) take_findings(turn, answer->reply, false);
  if (const auto* saved = turn.is<Saved>(); saved != nullptr && saved->ticket == intake.puzzles.storing) {
    finish_collection(turn, saved->done);
  }
}

}  // namespace sudoku
