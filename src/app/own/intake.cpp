#include "app/own/intake.hpp"

#include <algorithm>
#include <utility>

#include "app/backup/restoring.hpp"
#include "app/own/faults.hpp"
#include "app/own/importing.hpp"
#include "app/own/offered.hpp"
#include "app/saving/games.hpp"
#include "app/share/share.hpp"
#include "formats/reader.hpp"

namespace sudoku {
namespace {

/// Enough to tell a backup by.
constexpr int head_size = 4096;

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

void begin_intake(IntakeTurn turn, const Offered& offered) {
  Intake& intake = intake_of(turn);
  if (intake.puzzles.storing || intake.backup.storing) return;
  intake = {};
  intake.name = offered.name.substr(0, offered.name.rfind('.'));
  intake.size = offered.size;
  intake.peeking = read_on(turn, head_size);
  turn.tell(Text());
}

/// The name of a kind of file that may well show a puzzle, but not as text; empty for any other.
std::string_view unreadable_format(std::string_view head) {
  constexpr std::pair<std::string_view, std::string_view> signatures[] = {
      {"%PDF-", "PDF"}, {"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}};
  for (const auto& [signature, name] : signatures) {
    if (head.starts_with(signature)) return name;
  }
  return {};
}

void choose_reader(IntakeTurn turn, std::string_view head) {
  if (const auto format = unreadable_format(head); !format.empty())
    return give_up(turn, say("own.notText").with("format", plain(format)));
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
  begin_importing(turn);
}

}  // namespace

void update_intake(TurnWith<Intake, OpeningState, EntryState, Shelf, ShareState> turn,
                   const IntakeCommand* command, std::string& typed) {
  Intake& intake = intake_of(turn);
  if (const auto* opened = turn.is<AddressOpened>(); opened != nullptr && !turn.taken) {
    if (std::string text = shared_text(opened->address); !text.empty()) {
      turn.taken = true;
      become_ready_unless_waiting(turn);
      ask_for_offer(turn, Exchange::Kind::offer, std::move(text));
    }
  }
  if (turn.happened.game_switched) typed.clear();
  obey(
      command, [&](cmd::OwnText text) { typed = text.value; },
      [&](cmd::OwnRead) { ask_for_offer(turn, Exchange::Kind::offer, typed); },
      [&](cmd::OpenFile) { ask_for_offer(turn, Exchange::Kind::choose_file); },
      [&](cmd::Paste) { ask_for_offer(turn, Exchange::Kind::paste); });

  if (const auto* offered = turn.is<Offered>()) begin_intake(turn, *offered);
  if (const auto* head = turn.answer_to(intake.peeking))
    head->reply ? choose_reader(turn, *head->reply) : give_up(turn, say("own.unreadable"));
  update_importing(turn);
}

}  // namespace sudoku
