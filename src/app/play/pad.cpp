#include "app/play/pad.hpp"

#include "app/play/play.hpp"
#include "app/saving/games.hpp"

namespace sudoku {
namespace {

struct PenTool {
  std::string_view name;
  Pen pen;
};

constexpr PenTool pen_tools[] = {
    {"notes", Pen::notes}, {"centre", Pen::centre}, {"colour", Pen::colour}, {"find", Pen::find}};

void light(Turn& turn, std::optional<Digit> digit) {
  if (turn.state.saving.current.lit == digit) return;
  turn.state.saving.current.lit = digit;
  save_current(turn);
}

void mark(Turn& turn, Layer layer, Digit digit) {
  const Game& game = *turn.state.game;
  Move move = toggle_mark(game, turn.state.play.selection, layer, digit);
  if (move.empty()) turn.tell(game.is_given(*turn.state.play.cursor) ? "notice.clue" : "notice.filled");
  make_move(turn, std::move(move));
}

void write(Turn& turn, Digit digit, Pen pen) {
  State& state = turn.state;
  const Game& game = *state.game;
  if (pen == Pen::find)
    return light(turn, state.saving.current.lit == digit ? std::nullopt : std::optional(digit));
  if (!state.play.cursor) return turn.tell("notice.pickSquare");
  if (pen == Pen::colour) {
    if (digit <= colour_count) make_move(turn, toggle_colour(game, state.play.selection, digit));
  } else if (pen == Pen::centre) {
    mark(turn, Layer::centre, digit);
  } else if (pen == Pen::notes || state.play.selection.size() > 1) {
    mark(turn, Layer::notes, digit);
  } else if (game.is_given(*state.play.cursor)) {
    turn.tell("notice.clue");
  } else {
    make_move(turn, enter_digit(game, *state.play.cursor, digit, note_care(state.settings)));
  }
}

void rub_out(Turn& turn) {
  State& state = turn.state;
  if (state.play.pen == Pen::find) return light(turn, std::nullopt);
  if (!state.play.cursor) return turn.tell("notice.pickSquareToErase");
  Move move = erase(*state.game, state.play.selection, note_care(state.settings));
  if (state.play.pen == Pen::colour) move = toggle_colour(*state.game, state.play.selection, 0);
  if (move.empty())
    turn.tell(state.game->is_given(*state.play.cursor) ? "notice.clue" : "notice.nothingToErase");
  make_move(turn, std::move(move));
}

/// Applies a key of the pad: a digit or `held_eraser`.
void apply(Turn& turn, int key, Pen pen) {
  if (key == held_eraser) return rub_out(turn);
  write(turn, Digit(key), pen);
}

void press_key(Turn& turn, int key) {
  PlayState& play = turn.state.play;
  const bool digit_first = turn.state.settings.is(Setting::entry, "digit");
  if (!digit_first || play.pen == Pen::find || play.selection.size() > 1) return apply(turn, key, play.pen);
  play.held = play.held == key ? 0 : key;
}

std::optional<int> key_of(const Press* press, int highest = 9) {
  return press != nullptr ? press->number(1, highest) : std::nullopt;
}

}  // namespace

void handle_pad(Turn& turn) {
  PlayState& play = turn.state.play;
  const bool expert = turn.state.settings.on(Setting::expert);
  if (const auto key = key_of(turn.pressed("digit"))) press_key(turn, *key);
  if (turn.pressed("erase") != nullptr) press_key(turn, held_eraser);
  // The keyboard always writes in the selected square.
  if (const auto key = key_of(turn.pressed("type"), held_eraser)) apply(turn, *key, play.pen);
  if (const auto key = key_of(turn.pressed("type-note"))) apply(turn, *key, Pen::notes);
  if (const auto key = key_of(turn.pressed("type-centre")); key && expert) apply(turn, *key, Pen::centre);

  for (const PenTool& tool : pen_tools) {
    if (turn.pressed(tool.name) == nullptr || (!expert && tool.pen != Pen::notes)) continue;
    play.pen = play.pen == tool.pen ? Pen::digit : tool.pen;
    light(turn, std::nullopt);
  }
  if (turn.pressed("fill") != nullptr) {
    Move move = fill_notes(*turn.state.game);
    turn.tell(move.empty() ? "notice.notesAlreadyFilled" : "notice.notesFilled");
    make_move(turn, std::move(move));
  }
}

void apply_held_key(Turn& turn) {
  const Game& game = *turn.state.game;
  PlayState& play = turn.state.play;
  if (play.held == 0 || play.pen == Pen::find || game.solved()) return;
  const bool writes = play.pen == Pen::digit && play.held != held_eraser;
  if (writes && game.digits()[*play.cursor] == play.held) return rub_out(turn);
  apply(turn, play.held, play.pen);
  if (writes && turn.happened.board_changed && play.held != 0 && is_all_placed(game, Digit(play.held)))
    play.held = 0;
}

bool is_all_placed(const Game& game, Digit digit) {
  int placed = 0;
  for (const Cell cell : game.rules().cells()) {
    if (game.digits()[cell] != digit) continue;
    if (!game.rules().clashes(game.digits(), cell).empty()) return false;
    ++placed;
  }
  return placed == game.rules().size();
}

}  // namespace sudoku
