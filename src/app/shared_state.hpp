#pragma once

#include <optional>
#include <vector>

#include "app/action.hpp"
#include "app/loading_state.hpp"
#include "app/play/play_state.hpp"
#include "app/saving/saving_state.hpp"
#include "app/settings.hpp"
#include "app/sheet.hpp"
#include "core/random.hpp"
#include "game/game.hpp"
#include "words/text.hpp"

namespace sudoku {

/// How far the loading of the extras has come: all that the play screen does not need.
enum class ExtrasStatus : std::uint8_t { absent, loading, loaded };

/// What every feature may read: the game on the board, and what surrounds it.
struct SharedState {
  Device device;
  Random random;
  bool visible = true;
  /// How many tickets have been given out.
  std::uint32_t tickets = 0;

  Settings settings;
  /// The game on the board. There is always one once `ready`.
  std::optional<Game> game;
  /// Whether the stores have been read, so that the board takes input.
  bool ready = false;
  PlayState play;
  SavingState saving;

  /// What is open over the board, topmost last.
  std::vector<Sheet> sheets;
  /// A sentence for the player, until the next press: in the open sheet, or else under the board.
  Text notice;

  ExtrasStatus extras_status = ExtrasStatus::absent;
  /// Whether the engine has been downloaded, so that no job can fail for want of a connection.
  bool engine_loaded = false;
  IncomingLink link;
  /// Presses that only the extras can take, and that came before them.
  std::vector<Action> waiting;

  /// Whether `sheet` is the topmost one.
  bool showing(Sheet sheet) const { return !sheets.empty() && sheets.back() == sheet; }
};

}  // namespace sudoku
