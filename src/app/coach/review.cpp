#include "app/coach/review.hpp"

namespace sudoku {

void update_review(Turn& turn, ReviewState& review) {
  if (!turn.state.ready) return;
  const Game& game = *turn.state.game;
  if (const auto name = turn.reply_to(review.asking)) review.hardest = technique_named(name->value_or(""));
  if (game.solved() && review.game != game.header().id)
    review = {game.header().id, turn.ask(ReviewJob{game.puzzle().givens()})};
}

}  // namespace sudoku
