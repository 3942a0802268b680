#include "formats/link.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/random.hpp"
#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;
using enum LinkError::Cause;

namespace {

const std::string link_digits = replaced(one, ".", "0");
const LinkedGame puzzle{.givens = *board_from_line(one)};

LinkedGame played(std::uint64_t seed) {
  Random random(seed);
  LinkedGame game = puzzle;
  for (const Cell cell : all_cells) {
    if (game.givens[cell] != 0) continue;
    game.entries[cell] = seed % 3 != 0 ? random.below(10) : 0;
    game.notes[cell] = DigitSet::from_bits(seed % 2 != 0 ? random.below(512) : 0);
  }
  return game;
}

}  // namespace

TEST_CASE("the format of a link is fixed") {
  LinkedGame game = puzzle;
  CHECK(to_fragment(game) == "#p=" + link_digits);
  game.entries[1] = 9;
  game.notes[2] = DigitSet::from_bits(0b1'1000'0010);
  const std::string link = fixture("links/progress.txt");
  CHECK("https://example.org/sudoku/" + to_fragment(game) + "\n" == link);
  CHECK(read_link(link) == game);
  CHECK(read_link(fixture("links/encoded.txt")) == puzzle);
}

TEST_CASE("progress survives a link, whatever a messenger does to it") {
  for (int seed = 0; seed < 30; ++seed) {
    const LinkedGame game = played(seed);
    const std::string fragment = to_fragment(game);
    const std::string encoded = replaced(replaced(replaced(fragment, "#", "%23"), "=", "%3d"), "&", "%26");
    for (const std::string& link :
         {fragment, fragment.substr(1), "https://a.example/?p=2&e=1" + fragment, fragment + ").",
          fragment + "%E2%80%9D", fragment + "%20thanks", fragment + "?utm_source=chat",
          fragment + "&fbclid=1", encoded, replaced(encoded, "%", "%25"), replaced(fragment, "&", "&amp;")}) {
      CAPTURE(link);
      CHECK(read_link(link) == game);
    }
    CHECK(read(fragment) == Lines{one});
  }
}

TEST_CASE("dots are blanks in a link that has no link_digits") {
  CHECK(read_link("#p=" + two)->givens == board_from_line(two));
  CHECK(read_link("#p=" + link_digits.substr(1) + ".").error().cells == 80);
}

TEST_CASE("a bad link names its cause") {
  CHECK(read_link("").error().cause == no_puzzle);
  CHECK(read_link("#help=1").error().cause == no_puzzle);
  for (const int cells : {0, 80, 82, 162}) {
    const LinkError error = read_link("#p=" + (link_digits + link_digits).substr(0, cells)).error();
    CHECK(error.cause == cell_count);
    CHECK(error.cells == cells);
  }
  const LinkError letter = read_link("#p=300o" + link_digits.substr(4)).error();
  CHECK(letter.cause == bad_character);
  CHECK(letter.character == 'o');
  CHECK(letter.cells == 3);

  const std::string whole = to_fragment(played(1));
  for (const std::string& link : {whole.substr(0, whole.size() - 1), whole + "0",
                                  whole.substr(0, whole.size() - 2) + "g0", whole.substr(0, 100)}) {
    CHECK(read_link(link).error().cause == damaged_progress);
    CHECK(read_link(link).error().read == puzzle.givens);
  }
}
