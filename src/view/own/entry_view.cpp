#include <algorithm>

#include "app/commands.hpp"
#include "app/own/faults.hpp"
#include "app/play/speech.hpp"
#include "formats/judge.hpp"
#include "view/own/own_view.hpp"
#include "view/play_view.hpp"

namespace sudoku {
namespace {

/// What the screen makes of the clues.
struct Verdict {
  Text sentence;
  /// The value of `data-verdict`.
  const char* tone = "";
  CellSet suspects;
};

/// Half a puzzle always has several solutions, so that is held against it only once the typing seems done.
bool seems_typed_through(const EntryState& entry) {
  const DraftStep& now = entry.shown().now();
  const bool reached_last_row =
      std::any_of(now.clues.end() - max_size, now.clues.end(), [](int digit) { return digit != 0; });
  // While the cursor is still in the last row, there is more to come.
  return entry.complete || now.ended || (reached_last_row && now.cursor.row() < max_size - 1);
}

Verdict verdict_on(const EntryState& entry) {
  const DraftStep& now = entry.shown().now();
  const int count = count_filled(now.clues);
  const auto counted = [&](const char* key) { return say(key).with("count", count); };
  if (count == 0) return {say("entry.start")};
  if (!Rules::classic().clashes(now.clues).empty()) return {cause_of(judge(now.clues).error()), "bad"};
  if (count == max_cells) return {say("entry.full"), "bad"};
  if (entry.correction && entry.shown().steps.size() == 1) return {say("entry.correctStart")};
  const auto& found = entry.diagnosis;
  if (!found) return {counted("entry.count")};
  if (found->solutions == 1) return {counted("entry.ready").with("level", level_name(found->level)), "ready"};
  if (found->solutions > 1 && !seems_typed_through(entry)) return {counted("entry.count")};
  if (found->solutions > 1 && count < fewest_clues - 1) return {counted("entry.tooFew"), "bad"};
  const bool marked = !found->suspects.empty();
  const char* key = found->solutions == 0 ? (marked ? "entry.noSolution" : "entry.noSolutionUnmarked")
                                          : (marked ? "entry.several" : "entry.severalUnmarked");
  // While the next diagnosis is made, the sentence stays so as not to flicker, but old rings would mislead.
  return {counted(key), "bad", !entry.diagnosing ? found->suspects : CellSet()};
}

}  // namespace

void show_entry(Part& frame, const State& state) {
  const EntryState& entry = state.extras.own.entry;
  const DraftStep& now = entry.shown().now();
  Verdict verdict = verdict_on(entry);
  BoardView board = view_of(Position(now.clues), now.clues);
  mark_cursor(board, now.cursor, false);
  if (now.ended) board.squares[now.cursor].set(Look::selected, false);
  mark_conflicts(board, now.clues);
  board.set(verdict.suspects, Look::tinted);
  Text marked = list(Text::Kind::sentences);
  for (const Cell cell : verdict.suspects) marked.add(describe_square(cell, now.clues[cell], {}));

  Part& body = frame.text("title", entry.correction ? "entry.correct" : "entry.title")
                   .show("notice", false)
                   .add("body", "entry")
                   .board(board);
  const bool ready = std::string_view(verdict.tone) == "ready";
  body.text("verdict", state.notice.empty() ? verdict.sentence : state.notice);
  body.set("verdict", "data-verdict", state.notice.empty() ? verdict.tone : "");
  body.text("marked", std::move(marked)).text("spoken", state.play.spoken);

  Part& undo = frame.add("actions", "button").text("", "tool.undo").action("", cmd::EntryUndo{});
  undo.truth("", "aria-disabled", entry.shown().steps.size() == 1);
  if (!entry.correction) frame.add("actions", "button").text("", "entry.clear").action("", cmd::EntryClear{});
  frame.add("actions", "button")
      .text("", "entry.play")
      .action("", cmd::EntryPlay{})
      .set("", "class", ready ? "main" : "");
}

}  // namespace sudoku
