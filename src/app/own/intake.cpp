#include "app/own/intake.hpp"

#include <algorithm>
#include <utility>

#include "app/backup/restoring.hpp"
#include "app/own/entry.hpp"
#include "app/own/faults.hpp"
#include "app/own/opening.hpp"
#include "app/own/shelf.hpp"
#include "app/saving/start_up.hpp"
#include "app/saving/store.hpp"
#include "app/share/share.hpp"
#include "formats/reader.hpp"
#include "jobs/importing.hpp"

namespace sudoku {
namespace {

/// Enough to tell a backup by.
constexpr int head_size = 4096;
constexpr int grids_per_job = 500;

/// The words that another app shared: the values of a query's `title`, `text` and `url`, one to a line.
std::string shared_text(std::string_view query) {
  std::string text;
  query = query.substr(0, query.find('#'));
  for (const std::string_view name : {"title=", "text=", "url="}) {
    std::size_t start = query.find(name);
    if (start == query.npos || start == 0 || (query[start - 1] != '?' && query[start - 1] != '&')) continue;
    start += name.size();
    std::string value(query.substr(start, query.find('&', start) - start));
    std::ranges::replace(value, '+', ' ');
    value = percent_decoded(value);
    // Some apps put a link in both fields.
    if (!text.contains(value)) text += value + '\n';
  }
  return text;
}

void begin_intake(Turn& turn, const Offered& offered) {
  Intake& intake = intake_of(turn);
  if (intake.storing != 0 || intake.restoring != 0) return;
  intake = {};
  intake.name = offered.name.substr(0, offered.name.rfind('.'));
  intake.size = offered.size;
  intake.peeking = read_on(turn, head_size);
  turn.state.notice = {};
}

void choose_reader(Turn& turn, std::string_view head) {
  Intake& intake = intake_of(turn);
  const bool backup = starts_backup(head);
  const int most = backup ? max_backup_bytes : game_limits.max_bytes;
  if (intake.size > most) {
    return give_up(turn, cause_of({.code = FaultCode::too_large, .count = most, .limit = Limit::bytes}));
  }
  intake.done = 0;
  if (backup) return begin_restoring(turn);
  // Long work needs a place for its progress.
  if (intake.size > head_size) turn.open(Sheet::own);
  intake.finding = read_on(turn, intake.size, find_grids_request);
}

void close_page(Turn& turn) {
  Intake& intake = intake_of(turn);
  Collection& collection = intake.collection;
  const CollectionPage page{collection.id, collection.pages(), std::exchange(intake.loose, {})};
  collection.count += static_cast<int>(page.puzzles.size());
  intake.items.push_back({page_key(page.collection, page.index), to_json(page)});
}

void finish_single(Turn& turn) {
  const Intake intake = std::exchange(intake_of(turn), {});
  if (!intake.loose.empty()) return open_puzzle(turn, {{intake.loose.front()}});
  const Entry& refused = intake.collection.problems.listed.front();
  count_filled(refused.board) == 0 ? turn.tell(cause_of(*refused.fault)) : correct(turn, refused);
}

void take_findings(Turn& turn, std::string_view reply, bool first) {
  Intake& intake = intake_of(turn);
  Collection& collection = intake.collection;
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
    intake.loose.push_back(puzzle);
    if (intake.loose.size() == page_size) close_page(turn);
  }

  if (intake.done < intake.size) {
    intake.judging = read_on(turn, grids_per_job * grid_record_size, judge_grids_request);
  } else if (collection.count + collection.problems.count + std::ssize(intake.loose) == 1) {
    finish_single(turn);
  } else {
    if (!intake.loose.empty()) close_page(turn);
    intake.items.push_back({collection_key(collection.id), to_json(collection)});
    intake.storing = store_intake(turn);
  }
}

void finish_collection(Turn& turn, bool stored) {
  if (!stored) return give_up(turn, say("own.notStored"));
  State& state = turn.state;
  const Intake intake = std::exchange(intake_of(turn), {});
  state.extras.own.shelf.collections.push_back(intake.collection);
  list_collections(turn);
  turn.emit(Persist{});
  // After a long import, the player may have gone back to the game.
  if (intake.collection.count > grids_per_job && !state.showing(Sheet::own))
    return turn.tell("collection.added");
  turn.open(Sheet::own);
  show_collection(turn, intake.collection.id, 0);
}

}  // namespace

Ticket read_on(Turn& turn, int bytes, std::string_view request) {
  Intake& intake = intake_of(turn);
  const int from = std::exchange(intake.done, std::min(intake.done + bytes, intake.size));
  const Ticket ticket = turn.new_ticket();
  turn.emit(ReadOffered{ticket, from, intake.done, std::string(request)});
  return ticket;
}

void give_up(Turn& turn, Text reason) {
  intake_of(turn) = {};
  turn.tell(std::move(reason));
}

Ticket store_intake(Turn& turn) {
  const Ticket receipt = turn.new_ticket();
  turn.emit(Save{std::move(intake_of(turn).items), false, receipt});
  return receipt;
}

void update_intake(Turn& turn) {
  OwnState& own = turn.state.extras.own;
  Intake& intake = own.intake;
  if (const auto* opened = turn.is<AddressOpened>(); opened != nullptr && !turn.taken) {
    if (std::string text = shared_text(opened->address); !text.empty()) {
      turn.taken = true;
      become_ready_unless_waiting(turn);
      exchange(turn, Exchange::Kind::offer, std::move(text));
    }
  }
  if (turn.happened.game_switched) own.typed.clear();
  if (const auto* press = turn.pressed("own-text")) own.typed = press->value;
  if (turn.pressed("own-read") != nullptr) exchange(turn, Exchange::Kind::offer, own.typed);
  if (turn.pressed("open-file") != nullptr) exchange(turn, Exchange::Kind::choose_file, {});
  if (turn.pressed("paste") != nullptr) exchange(turn, Exchange::Kind::paste, {});

  if (const auto* offered = turn.is<Offered>()) begin_intake(turn, *offered);
  if (const auto* head = turn.answered(intake.peeking)) choose_reader(turn, head->reply);
  if (const auto* answer = turn.answered(intake.finding)) take_findings(turn, answer->reply, true);
  if (const auto* answer = turn.answered(intake.judging)) take_findings(turn, answer->reply, false);
  if (const auto* saved = turn.is<Saved>(); saved != nullptr && saved->ticket == intake.storing) {
    finish_collection(turn, saved->done);
  }
}

}  // namespace sudoku
