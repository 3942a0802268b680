#include "coach/hint.hpp"

namespace sudoku {

void transfer(Json& json, Page& page) {
  json.field("text", page.text);
  json.field("spoken", page.spoken);
  json.field("drawing", page.drawing);
}

void transfer(Json& json, Hint& hint) {
  json.field("technique", hint.technique);
  json.field("title", hint.title);
  json.field("pages", hint.pages);
  json.field("action", hint.action);
  json.field("result", hint.result);
  json.field("move", hint.move);
}

void transfer(Json& json, Exercise& exercise) {
  json.field("digits", exercise.digits);
  json.field("solution", exercise.solution);
  json.field("notes", exercise.notes);
  json.field("answers", exercise.answers);
  json.field("hint", exercise.hint);
}

}  // namespace sudoku
