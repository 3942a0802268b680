#include "app/menu/menu.hpp"

#include "app/play/play.hpp"
#include "app/saving/games.hpp"

namespace sudoku {
namespace {

struct Door {
  std::string_view name;
  Sheet sheet;
};

constexpr Door doors[] = {
    {"menu", Sheet::menu}, {"new-game", Sheet::new_game}, {"settings", Sheet::settings},
    {"keys", Sheet::keys}, {"about", Sheet::about},
};

/// `choice` is a setting's name, a colon and the name of one of its choices.
void choose(Turn& turn, std::string_view choice) {
  State& state = turn.state;
  const std::size_t colon = choice.find(':');
  const bool kept_up = state.settings.on(Setting::auto_notes);
  for (int index = 0; index < setting_count; ++index) {
    const auto setting = static_cast<Setting>(index);
    if (choice.substr(0, colon) != form_of(setting).name ||
        !state.settings.choose(setting, choice.substr(colon + 1), new_stamp(turn))) {
      continue;
    }
    save(turn, "settings", to_json(state.settings));
  }
  if (!kept_up) keep_notes_up(turn);
}

/// Puts down any tool that the settings no longer offer, whichever tab changed them.
void obey_settings(State& state) {
  PlayState& play = state.play;
  if (!state.settings.is(Setting::entry, "digit")) play.held = 0;
  if (state.settings.on(Setting::expert)) return;
  if (play.pen != Pen::notes) play.pen = Pen::digit;
  if (play.cursor) select(play, *play.cursor);
}

void restart_puzzle(Turn& turn) {
  turn.close_sheets();
  if (turn.state.game->solved()) {
    start_game(turn, turn.state.game->header());
    return;
  }
  Move move = restart(*turn.state.game, note_care(turn.state.settings));
  if (!move.empty()) turn.tell("notice.restarted");
  make_move(turn, std::move(move));
}

}  // namespace

void update_menu(Turn& turn) {
  State& state = turn.state;
  if (!state.ready) return;
  for (const Door& door : doors) {
    if (turn.pressed(door.name) != nullptr) turn.open(door.sheet);
  }
  if ((turn.pressed("back") != nullptr || turn.is<Back>() != nullptr) && !state.sheets.empty()) {
    state.sheets.pop_back();
    turn.taken = true;
  }
  if (turn.pressed("close") != nullptr) turn.close_sheets();
  if (turn.pressed("restart") != nullptr) restart_puzzle(turn);
  if (turn.pressed("previous-game") != nullptr && state.saving.current.previous) {
    resume_game(turn, *state.saving.current.previous);
  }
  if (const auto* press = turn.pressed("set")) choose(turn, press->value);
  obey_settings(state);
}

}  // namespace sudoku
