#include "app/coach/coach.hpp"
#include "app/play/keys.hpp"
#include "app/play/selection.hpp"
#include "jobs/coaching.hpp"

namespace sudoku {
namespace {

/// Opens a sheet on a new exercise. Seed 0 is the lesson's example.
void open(Turn& turn, Sheet sheet, Study& study, std::int64_t seed) {
  turn.cancel(study.asking);
  const std::string_view technique = name_of(turn.state.extras.coach.learn.technique);
  study = {turn.ask(ExerciseJob{std::string(technique), seed, turn.state.settings.on(Setting::notation)})};
  study.page = seed == 0 ? why_page : look_page;
  turn.open(sheet);
}

void take_answer(Turn& turn, Study& study) {
  const auto* answer = turn.answered(study.asking);
  if (answer == nullptr) return;
  study.exercise = from_json<Exercise>(answer->reply);
  if (!study.exercise) return turn.tell("hint.failed");
  study.position = Position(study.exercise->digits);
  for (const Change& notes : study.exercise->notes) study.position.set(notes.cell, notes.layer, notes.value);
}

/// Judges a digit that the player places, or rules out, in the selected square. Returns the verdict's key.
const char* judge(Study& study, Digit digit) {
  if (!study.cursor) return "notice.pickSquare";
  const Exercise& exercise = *study.exercise;
  const Cell cell = *study.cursor;
  const Layer layer = exercise.answers.front().layer;
  const bool placing = layer == Layer::digit;
  const DigitSet notes = study.position.marks(cell);
  if (study.position.digits()[cell] != 0) return "practice.filled";
  if (!placing && !notes.contains(digit)) return "practice.absent";
  if ((exercise.solution[cell] == digit) != placing) return "practice.wrong";
  for (const Change& answer : exercise.answers) {
    if (answer.cell != cell || answer.value != digit) continue;
    study.position.set(cell, layer, placing ? digit : static_cast<int>((notes - DigitSet::of(digit)).bits()));
    return "practice.right";
  }
  return "practice.other";
}

void practise(Turn& turn, Study& study) {
  std::optional<std::int64_t> digit;
  if (const auto* press = turn.pressed("practice-digit")) digit = press->number(1, 9);
  if (const auto* press = turn.pressed("practice-square")) {
    if (const auto index = press->number(0, 80)) study.cursor = Cell(static_cast<int>(*index));
  }
  if (const auto* key = turn.is<Key>(); key != nullptr && !key->control && !key->alt) {
    const auto moved = key->on_board ? cursor_after(study.cursor, key->key) : std::nullopt;
    if (moved) study.cursor = moved;
    digit = digit_on(*key);
    turn.taken = moved || digit;
  }
  if (digit > 0 && study.page == look_page) turn.tell(judge(study, Digit(static_cast<int>(*digit))));
}

}  // namespace

void update_learn(Turn& turn) {
  LearnState& learn = turn.state.extras.coach.learn;
  take_answer(turn, learn.lesson);
  take_answer(turn, learn.practice);
  if (turn.pressed("learn") != nullptr) turn.open(Sheet::learn);
  if (const auto* press = turn.pressed("lesson")) {
    learn.technique = technique_named(press->value).value_or(learn.technique);
    open(turn, Sheet::lesson, learn.lesson, 0);
  }
  if (turn.pressed("practise") != nullptr) open(turn, Sheet::practice, learn.practice, turn.new_seed() | 1);

  const bool practising = turn.state.showing(Sheet::practice);
  Study& study = practising ? learn.practice : learn.lesson;
  if (!study.exercise) return;
  if (turn.pressed("lesson-forward") != nullptr && study.page + 1 < std::ssize(study.exercise->hint.pages))
    ++study.page;
  if (turn.pressed("lesson-back") != nullptr && study.page > why_page) --study.page;
  if (practising) practise(turn, study);
}

}  // namespace sudoku
