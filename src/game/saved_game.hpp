#pragma once

#include "game/game.hpp"
#include "game/stored.hpp"

namespace sudoku {

/// A game's header with all or part of its log. A game is stored as many short ones, so that a move
/// costs the same however long the game; each is whole in itself, so that damage costs one part only.
struct SavedGame {
  static constexpr int version = 1;

  GameHeader header;
  /// In the order of their stamps.
  std::vector<Record> log;
};

/// `{"version", "game", "log"}`.
void transfer(Json& json, SavedGame& saved);

/// Replays a saved game, unless its clues are not a puzzle.
std::optional<Game> restore(SavedGame saved);

/// Adds a record to the JSON of a `SavedGame` without writing the rest again.
void append_record(std::string& saved_json, const Record& record);

/// What lists and statistics need of a game, so that they need not replay its log.
struct Summary {
  static constexpr int version = 1;

  GameHeader header;
  Board digits{};
  std::int64_t elapsed = 0;
  int hints = 0;
  int mistakes = 0;
  bool touched = false;
  bool solved = false;
  /// When it was last played.
  Stamp played = 0;

  bool operator==(const Summary&) const = default;
};

/// The summary of a game as it stands.
Summary summarise(const Game& game);

/// `{"version", "game", "digits", "ms", "hints", "mistakes", "touched", "solved", "played"}`.
void transfer(Json& json, Summary& summary);

}  // namespace sudoku
