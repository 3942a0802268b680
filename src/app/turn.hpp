#pragma once

#include "app/effect.hpp"
#include "app/state.hpp"
#include "jobs/job.hpp"

namespace sudoku {

/// What has happened so far in a turn, for the features that come later in it.
struct Happened {
  /// The position changed, here or in another tab, or another game took the board.
  bool board_changed = false;
  bool game_switched = false;
  /// The player has just solved the puzzle.
  bool won = false;
  /// The player tapped a square.
  bool square_tapped = false;
};

/// The handling of one action: each feature looks at it in turn, changes the state and adds effects.
class Turn {
 public:
  Turn(State& state, const Action& action, Moment now) : state(state), action(action), now(now) {}

  State& state;
  const Action& action;
  const Moment now;
  std::vector<Effect> effects;
  /// What is to be saved at the end of the turn.
  std::vector<StoredItem> writes;
  Happened happened;
  /// Whether a feature has taken this press, key, Back or address as its own.
  bool taken = false;

  /// The action, if it is a `T`.
  template <class T>
  const T* is() const {
    return std::get_if<T>(&action);
  }
  /// Takes the action if it is a press of this name that nothing has taken yet.
  const Press* pressed(std::string_view name);
  /// The action, if it is what `ticket` waits for; the ticket is then used up.
  const Fetched* fetched(Ticket& ticket) const;
  /// As `fetched`. An empty reply means that the job failed.
  const Answered* answered(Ticket& ticket) const;

  void emit(Effect effect);
  /// Shows a sentence.
  void tell(Text sentence);
  /// Shows the catalogue's message `key`.
  void tell(const char* key);
  /// A ticket that was never used.
  Ticket new_ticket() { return ++state.last_ticket; }
  /// Reads the keys that start with `prefix`.
  Ticket fetch(std::string prefix);
  /// Hands a job to the worker.
  template <class Job>
  Ticket ask(const Job& job, std::string payload = {}) {
    return ask_for(to_request(job), std::move(payload));
  }
  /// Stops the job that `ticket` waits for, if any, and clears it.
  void cancel(Ticket& ticket);
  /// A seed that JSON holds exactly.
  std::int64_t new_seed() { return static_cast<std::int64_t>(state.random.next() >> 11); }

  /// Opens a sheet on top of the others, or goes back to it if it is open.
  void open(Sheet sheet);
  /// Closes every sheet.
  void close_sheets() { state.sheets.clear(); }

 private:
  Ticket ask_for(std::string request, std::string payload);
};

}  // namespace sudoku
