#include "app/extras.hpp"

#include "app/backup/packing.hpp"
#include "app/backup/restoring.hpp"
#include "app/coach/coach.hpp"
#include "app/install/install.hpp"
#include "app/library/library.hpp"
#include "app/menu/dealer.hpp"
#include "app/menu/menu.hpp"
#include "app/own/entry.hpp"
#include "app/own/intake.hpp"
#include "app/own/opening.hpp"
#include "app/own/shelf.hpp"
#include "app/print/print.hpp"
#include "app/saving/start_up.hpp"
#include "app/share/share.hpp"

namespace sudoku {

void update_extras(Turn& turn) {
  update_menu(turn);
  update_dealer(turn);

  // The library.
  if (const auto* survey = turn.is<BrowserSurveyed>()) turn.state.extras.browser = *survey;
  update_library(turn);
  update_install(turn);
  update_print(turn);

  // The player's own puzzles.
  update_opening(turn);
  update_intake(turn);
  update_shelf(turn);
  update_entry(turn);
  update_share(turn);
  update_packing(turn);
  update_restoring(turn);

  // The coach comes last, so that it sees every change of the board.
  update_coach(turn);

  if (turn.is<AddressOpened>() != nullptr && !turn.taken) become_ready(turn);
}

}  // namespace sudoku
