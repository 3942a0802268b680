#include "app/extras.hpp"

#include "app/menu/dealer.hpp"
#include "app/menu/menu.hpp"
#include "app/saving/start_up.hpp"

namespace sudoku {

void update_extras(Turn& turn) {
  update_menu(turn);
  update_dealer(turn);

  // The library.

  // The player's own puzzles.

  // The coach comes last, so that it sees every change of the board.

  if (turn.is<AddressOpened>() != nullptr && !turn.taken) become_ready(turn);
}

}  // namespace sudoku
