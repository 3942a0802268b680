#include "logic/find_level.hpp"
#include "view/coach/coach_view.hpp"
#include "view/play_view.hpp"

namespace sudoku {

void show_learn(Part& frame) {
  Part& body = frame.text("title", "menu.learn").add("body", "learn");
  for (std::optional<Level> heading; const Technique technique : all_techniques) {
    if (const Level level = level_of_rating(base_rating(technique)); level != heading) {
      heading = level;
      body.add("list", "learn-level").text("", level_name(level));
    }
    body.add("list", "step").action("", cmd::Lesson{technique}).text("name", technique_name(technique));
  }
}

void show_study(Part& frame, const State& state) {
  const LearnState& learn = state.extras.coach.learn;
  const bool practising = state.showing(Sheet::practice);
  const Study& study = practising ? learn.practice : learn.lesson;
  const bool explained = study.exercise && study.page != look_page;
  Part& body = frame.text("title", technique_name(learn.technique)).add("body", "study");
  body.show("about", !practising).text("about", say("learn.", name_of(learn.technique)));
  body.show("pad", practising && !explained).show("example", explained);
  body.show("links", explained && std::ssize(study.exercise->hint.pages) > why_page + 1);
  frame.add("actions", "button")
      .action("", cmd::Practise{})
      .text("", practising ? "practice.another" : "practice.start");
  if (!study.exercise) {
    body.board({});
    return;
  }

  const Exercise& exercise = *study.exercise;
  BoardView board = view_of(explained ? Position(exercise.digits) : study.position, exercise.digits);
  if (study.selected.cursor) mark_cursor(board, *study.selected.cursor, false);
  body.board(board);
  if (explained) {
    show_page(body, body, exercise.hint.pages[study.page]);
    body.truth("back", "aria-disabled", study.page == why_page);
    body.truth("forward", "aria-disabled", study.page + 1 == std::ssize(exercise.hint.pages));
    body.text("forward", study.page == why_page ? say("hint.walk") : say("hint.next"));
    body.text("count", link_count(exercise.hint, study.page));
  } else {
    body.text("task", exercise.answers.front().layer == Layer::digit ? "practice.place" : "practice.remove");
    frame.add("actions", "button").action("", cmd::LessonForward{}).text("", "practice.show");
  }
}

}  // namespace sudoku
