#include "view/win_card.hpp"

#include "app/commands.hpp"
#include "app/library/daily.hpp"
#include "view/install/install_view.hpp"
#include "view/library/library_view.hpp"

namespace sudoku {

Part win_card(const State& state) {
  const Game& game = *state.game;
  const std::string_view level = name_of(game.header().level);
  Part card("win-card");
  card.text("title", state.settings.on(Setting::clock) && !game.borrowed()
                         ? say("win.title").with("time", stopwatch(game.elapsed()))
                         : say("win.titleUntimed"));
  Text review = list(Text::Kind::sentences);
  review.add(daily_sentence(game.header(), state.extras.library.daily.today));
  review.add(record_sentence(state));
  if (game.hints() == 0 && game.mistakes() == 0) {
    review.add(say("win.flawless"));
  } else {
    review.add(game.hints() == 0 ? say("win.noHints") : say("win.hints").with("count", game.hints()));
    review.add(game.mistakes() == 0 ? say("win.noMistakes")
                                    : say("win.mistakes").with("count", game.mistakes()));
  }
  card.text("review", std::move(review));
  if (const Collection* collection = state.extras.own.shelf.find(game.header().collection.value_or(0))) {
    card.text("another", "collection.next").action("another", cmd::OpenCollection{collection->id});
  } else {
    card.text("another", say("win.another.", level)).action("another", cmd::Start{game.header().level});
  }
  offer_install(card, state);
  return card;
}

}  // namespace sudoku
