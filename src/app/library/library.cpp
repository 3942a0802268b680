#include "app/library/library.hpp"

#include "app/library/daily.hpp"
#include "app/library/history.hpp"
#include "app/library/my_games.hpp"
#include "app/library/statistics.hpp"

namespace sudoku {

void update_library(Turn& turn) {
  update_history(turn);
  update_my_games(turn);
  update_daily(turn);
  update_statistics(turn);
}

}  // namespace sudoku
