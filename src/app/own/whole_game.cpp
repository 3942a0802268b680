#include "app/own/whole_game.hpp"

#include "app/saving/store.hpp"

namespace sudoku {

void save_whole_game(Turn& turn, const Game& game) {
  const GameHeader& header = game.header();
  save(turn, log_key(header.id, new_stamp(turn)), to_json(SavedGame{header, game.log()}));
  save(turn, summary_key(header), to_json(summarise(game)));
}

}  // namespace sudoku
