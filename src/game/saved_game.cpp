#include "game/saved_game.hpp"

#include <limits>

namespace sudoku {

void transfer(Json& json, SavedGame& saved) {
  transfer_version(json, SavedGame::version);
  json.field("game", saved.header);
  json.field("log", saved.log);
  for (std::size_t index = 1; index < saved.log.size(); ++index) {
    json.require(saved.log[index - 1].stamp < saved.log[index].stamp);
  }
}

std::optional<Game> restore(SavedGame saved) {
  auto game = Game::start(saved.header);
  if (!game) return std::nullopt;
  game->merge(std::move(saved.log));
  return std::move(*game);
}

void append_record(std::string& saved_json, const Record& record) {
  // Members are written in the order of their names, and only a number follows the log.
  const std::size_t log_end = saved_json.rfind(']');
  saved_json.insert(log_end, (saved_json[log_end - 1] == '[' ? "" : ",") + to_json(record));
}

Summary summarise(const Game& game) {
  return {.header = game.header(),
          .digits = game.digits(),
          .elapsed = game.elapsed(),
          .hints = game.hints(),
          .mistakes = game.mistakes(),
          .touched = game.touched(),
          .solved = game.solved(),
          .played = game.last_stamp()};
}

void transfer(Json& json, Summary& summary) {
  transfer_version(json, Summary::version);
  json.field("game", summary.header);
  json.field("digits", summary.digits);
  json.field("ms", summary.elapsed, longest_game);
  json.field("hints", summary.hints, std::numeric_limits<int>::max());
  json.field("mistakes", summary.mistakes, std::numeric_limits<int>::max());
  json.field("touched", summary.touched);
  json.field("solved", summary.solved);
  transfer_stamp(json, "played", summary.played);
}

}  // namespace sudoku
