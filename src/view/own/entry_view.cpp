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
  Look look = Look::wrong;
};

Verdict verdict_on(const EntryState& entry) {
  const auto& [clues, cursor, kept] = entry.draft.now();
  const int count = count_filled(clues);
  if (count == 0) return {say("entry.start")};
  if (!all_conflicting_cells(clues).empty()) return {cause_of(judge(clues).error()), "bad"};
  if (count == 81) return {say("entry.full"), "bad"};
  if (const auto& found = entry.diagnosis) {
    if (found->solutions == 0) {
      return {say(found->suspects.empty() ? "entry.manyWrong" : "entry.noSolution"), "bad", found->suspects};
    }
    if (found->solutions == 1) return {say("entry.ready").with("level", level_name(found->level)), "ready"};
    // Half a puzzle always has several solutions, so that is said only once the typing seems done.
    bool typed_through = entry.complete || cursor == 80;
    for (int cell = 72; cell < 81; ++cell) typed_through |= clues[cell] != 0 && !found->suspects.empty();
    if (typed_through) {
      return {say(found->suspects.empty() ? "entry.tooFew" : "entry.several"), "", found->suspects,
              Look::tinted};
    }
  }
  return {say("entry.count").with("count", count)};
}

}  // namespace

void show_entry(Part& frame, const State& state) {
  const EntryState& entry = state.extras.own.entry;
  const DraftStep& now = entry.draft.now();
  Verdict verdict = verdict_on(entry);
  BoardView board = view_of(Position(now.clues), now.clues);
  mark_cursor(board, now.cursor, false);
  mark_conflicts(board, now.clues);
  board.set(verdict.suspects, verdict.look);
  Text marked = list(Text::Kind::sentences);
  for (const Cell cell : verdict.suspects) marked.add(describe_square(cell, now.clues[cell], {}));

  Part& body = frame.text("title", "entry.title").show("notice", false).add("body", "entry").board(board);
  const bool ready = std::string_view(verdict.tone) == "ready";
  body.text("verdict", state.notice.empty() ? verdict.sentence : state.notice);
  body.set("verdict", "data-verdict", state.notice.empty() ? verdict.tone : "");
  body.text("marked", std::move(marked)).text("spoken", state.play.spoken);

  Part& undo = frame.add("actions", "button").text("", "tool.undo").action("", "entry-undo");
  undo.truth("", "aria-disabled", entry.draft.steps.size() == 1);
  frame.add("actions", "button").text("", "entry.clear").action("", "entry-clear");
  frame.add("actions", "button")
      .text("", "entry.play")
      .action("", "entry-play")
      .set("", "class", ready ? "main" : "");
}

}  // namespace sudoku
