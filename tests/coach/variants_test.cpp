#include "support/variants.hpp"

#include "coach/plan.hpp"
#include "coach/present.hpp"
#include "coach/support.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

Game game_under(const Rules& rules, std::uint64_t seed) {
  GameHeader header{.id = 1000, .givens = random_puzzle_under(rules, seed).givens()};
  header.rules = rules;
  return Game::start(header).value();
}

/// Plays a game to its end by hints, none of which may harm it. Returns all that the coach said.
std::string play_by_hints(Game game) {
  const Rules& rules = game.rules();
  std::string said;
  for (int count = 0; !game.solved(); ++count) {
    REQUIRE(count < 500);
    const Hint hint = coach::advise(game, {});
    REQUIRE_FALSE(hint.technique.empty());
    check_words(hint);
    for (const Page& page : hint.pages) {
      REQUIRE((page.drawing.size == rules.size() && rules.cells().contains_all(covered_cells(page.drawing))));
      said += worded(page.spoken) + '\n';
    }
    play(game, hint.move);
    CellSet harmed;
    for (const Cell cell : rules.cells()) {
      if (game.position().marks(cell, Layer::ruled_out).contains(Digit(game.puzzle().solution()[cell])))
        harmed.insert(cell);
    }
    REQUIRE((harmed.empty() && game.mistakes() == 0));
  }
  return said;
}

}  // namespace

TEST_CASE("hints finish a diagonal puzzle, which the classic rules leave open") {
  const Game game = game_under(Rules::diagonal(), 0);
  REQUIRE(count_solutions(game.puzzle().givens()) == 2);
  CHECK(play_by_hints(game).contains("in the diagonal from the top"));
}

TEST_CASE("a hint can rest on a diagonal alone") {
  const Rules rules = Rules::diagonal();
  Board board{};
  for (int place = 0; place < 8; ++place) board[Cell(place, 8 - place)] = place + 1;
  const Grid grid(board, rules);
  const Hint hint = coach::present(grid, coach::plan(grid, std::nullopt).at(0));
  CHECK(worded(hint.pages[why_page].spoken) ==
        "The diagonal from the top right has every number except 9, so that goes in its last square. "
        "The 9 goes in row 9 column 1.");
}

TEST_CASE("hints finish small grids and a jigsaw, and name their units") {
  std::string said;
  for (int seed = 0; seed < 10; ++seed) said += play_by_hints(game_under(Rules::six(), seed));
  CHECK(said.contains("the middle right box"));
  CHECK(said.contains("the bottom right box"));
  for (const char* absent : {"middle box", "centre box", "7", "8", "9"}) CHECK_FALSE(said.contains(absent));
  CHECK_FALSE(play_by_hints(game_under(Rules::four(), 0)).contains("middle"));
  CHECK(play_by_hints(game_under(some_jigsaw(), 0)).contains("in region"));
}

TEST_CASE("a wrong entry is shown its clash on a diagonal") {
  Game game = game_under(Rules::diagonal(), 0);
  const Grid classic(game.digits());
  const Grid diagonal(game.digits(), game.rules());
  std::vector<Candidate> wrong = classic.candidates(classic.empty_cells(), DigitSet::all());
  std::erase_if(wrong, [&](Candidate candidate) { return diagonal.has(candidate); });
  enter(game, wrong.at(0).cell, wrong.at(0).digit);
  CHECK(worded(coach::advise(game, {}).pages[why_page].spoken).contains("is already used in the diagonal"));
}
