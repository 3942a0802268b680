#include <catch2/catch_test_macros.hpp>

#include "generate/shuffle.hpp"
#include "support/exchanges.hpp"
#include "support/games.hpp"

using namespace sudoku;
using namespace sudoku::test;

namespace {

const std::string easy_link = "#p=" + to_line(easy_givens, '0');

Board with(int cell, int digit) {
  Board board = easy_givens;
  board[cell] = static_cast<std::uint8_t>(digit);
  return board;
}

void type(Tab& tab, const Board& clues) {
  tab.press("entry");
  for (const int digit : clues) tab.press("entry-digit", digit);
}

const Board& draft_of(const Tab& tab) { return tab.state.extras.own.entry.draft.now().clues; }

std::string many_puzzles(int count) {
  Random random(1);
  std::string lines;
  for (; count > 0; --count) lines += to_line(Shuffle::keeping_half_turn(random)(easy_givens)) + '\n';
  return lines;
}

}  // namespace

TEST_CASE("a link opens its puzzle, and later resumes its unfinished game") {
  Phone phone;
  Tab& tab = phone.open(easy_link);
  REQUIRE(tab.game().header().givens == easy_givens);
  tab.play(2);
  const Game played = tab.game();
  tab.press("start", "gentle");
  tab.send(AddressOpened{easy_link});
  CHECK(tab.game().log() == played.log());
  CHECK(phone.reopen(easy_link).game().log() == played.log());
}

TEST_CASE("a link to a solved puzzle starts it afresh") {
  Phone phone;
  phone.open(easy_link).play();
  CHECK_FALSE(phone.reopen(easy_link).game().touched());
}

TEST_CASE("a bad link names its cause, and the board still takes input") {
  const std::pair<std::string, const char*> cases[] = {
      {easy_link.substr(0, 83), "80 squares"},      {"#p=12x4", "“x”"},
      {"#p=" + to_line(with(0, 6)), "Row 1"},       {"#p=" + to_line(with(0, 1)), "Box 1"},
      {"#p=" + to_line(with(2, 7)), "no solution"}, {"#p=" + std::string(81, '0'), "more than one solution"},
      {easy_link + "&e=123", "puzzle alone"},
  };
  for (const auto& [link, cause] : cases) {
    Phone phone;
    const Tab& tab = phone.open(link);
    CAPTURE(link, tab.message());
    CHECK(tab.state.ready);
    CHECK(tab.message().contains(cause));
    CHECK((tab.game().header().givens == easy_givens) == link.contains("&e="));
  }
}

TEST_CASE("the board first takes input with the link's puzzle on it, or without if the engine fails") {
  Phone phone;
  phone.open().play(1);
  phone.worker = Phone::Worker::slow;
  Tab& tab = phone.reopen(easy_link + "&e=123");
  CHECK_FALSE(tab.state.ready);
  tab.finish_jobs();
  CHECK(tab.state.ready);

  Phone offline;
  offline.worker = Phone::Worker::broken;
  CHECK(offline.open(easy_link).state.ready);
}

TEST_CASE("an unrelated query is ignored, and shared text is read") {
  Phone phone;
  CHECK(phone.open("?utm_source=x&context=y&p=7").state.notice.empty());
  Tab& tab = phone.reopen("?title=Try+this&text=" + to_line(easy_givens) + "%0Aenjoy");
  Exchanges(tab).settle();
  CHECK(tab.game().header().givens == easy_givens);
}

TEST_CASE("shared progress arrives as one move, by address or by paste") {
  Phone phone;
  Tab& tab = phone.open(easy_link);
  tab.play(3);
  tab.press("notes");
  tab.enter(tab.empty_square(), 7);
  CHECK(Exchanges(tab).press("share-link", "puzzle") == easy_link);
  const std::string link = Exchanges(tab).press("share-link", "progress");

  Phone second;
  CHECK(second.open(link).game().position() == tab.game().position());
  Phone third;
  Tab& pasted = third.open();
  Exchanges(pasted).offer("Look: https://example.org/sudoku/" + link + ".");
  CHECK(pasted.game().position() == tab.game().position());
  CHECK(pasted.game().moves().size() == 1);
}

TEST_CASE("every export is read back") {
  for (const char* format : {"0", "1", "2", "3"}) {
    Phone phone;
    Tab& tab = phone.open(easy_link);
    Exchanges browser(tab);
    browser.press("export-format", format);
    const std::string file = browser.press("export-save");
    tab.press("start", "gentle");
    browser.offer(file, "sudoku.txt");
    CHECK(tab.game().header().givens == easy_givens);
  }
}

TEST_CASE("a typed puzzle survives a reload, is called ready, and is played") {
  Phone phone;
  type(phone.open(), easy_givens);
  Tab& tab = phone.reopen();
  tab.press("entry");
  CHECK(tab.shown().contains("Ready to play"));
  tab.press("entry-play");
  CHECK(tab.game().header().givens == easy_givens);
  CHECK(draft_of(tab) == Board{});
  tab.press("entry");
  tab.press("entry-undo");
  CHECK(draft_of(tab) == easy_givens);
}

TEST_CASE("the entry screen takes the keyboard") {
  Phone phone;
  Tab& tab = phone.open();
  tab.press("entry");
  for (const char* key : {"1", " ", ".", "2", "9", "Backspace", "Enter", "3", "ArrowDown", "4"}) {
    CHECK(tab.send(Key{.key = key, .on_board = true}));
  }
  CHECK(to_line(draft_of(tab)).starts_with("1..2.....3.........4."));
  CHECK_FALSE(tab.send(Key{.key = "Tab"}));
  CHECK_FALSE(tab.game().touched());
}

TEST_CASE("a mistyped or missing clue is among the suspects") {
  CHECK(run(DiagnoseJob{with(2, 7)}, "").suspects.contains(Cell(2)));
  int ambiguous = 0;
  for (const Cell cell : all_cells) {
    const Diagnosis found = run(DiagnoseJob{with(cell, 0)}, "");
    if (found.solutions == 1) continue;
    ++ambiguous;
    CHECK(found.suspects.contains(cell));
  }
  CHECK(ambiguous > 0);
}

TEST_CASE("a broken import opens for correction, and what was typed is never forgotten") {
  Phone phone;
  Tab& tab = phone.open();
  type(tab, with(2, 7));
  CHECK(tab.shown().contains("no solution"));
  tab.press("close");
  Exchanges(tab).offer(to_line(easy_givens).substr(1));
  CHECK(tab.shown().contains("80 squares"));
  for (int count = 0; count < 210; ++count) {
    tab.press("entry-square", count % 81);
    tab.press("entry-digit", 0);
  }
  while (tab.state.extras.own.entry.draft.steps.size() > 1) tab.press("entry-undo");
  CHECK(draft_of(tab) == with(2, 7));
}

TEST_CASE("a file of many puzzles becomes a collection, with its bad entries listed") {
  Phone phone;
  Tab& tab = phone.open();
  Exchanges(tab).offer(to_line(with(0, 6)) + '\n' + many_puzzles(120) + std::string(80, '1'), "Sunday.sdm");
  for (const char* words :
       {"Sunday\n", "0 of 120 solved.\n", "Line 1\nRow 1 has more than one 6.\nLine 122\n"}) {
    CAPTURE(words);
    CHECK(tab.shown().contains(words));
  }
  tab.press("collection-go", 101);
  tab.press("collection-play", 19);
  CHECK(many_puzzles(120).ends_with(to_line(tab.game().header().givens) + '\n'));
  tab.play();

  Tab& later = phone.reopen();
  later.press("own");
  later.press("collection", *later.game().header().collection);
  CHECK(later.shown().contains("1 of 120 solved."));
  CHECK(later.shown().contains("Play 101"));
  later.press("collection-delete");
  later.press("collection-delete-now");
  for (const auto& [key, value] : phone.database)
    CHECK_FALSE((key.starts_with("puzzles/") || key.starts_with("coll")));
}

TEST_CASE("grading carries on after a reload") {
  Phone phone;
  phone.worker = Phone::Worker::slow;
  Tab& tab = phone.open();
  Exchanges(tab).offer(many_puzzles(3));
  CHECK(tab.shown().contains("Finding levels"));
  const std::string key = page_key(tab.state.extras.own.shelf.shown.collection, 0);
  phone.worker = Phone::Worker::quick;
  phone.reopen();
  CHECK(from_json<CollectionPage>(phone.database.at(key))->levels.size() == 3);
}

TEST_CASE("what is no puzzle, or too large, is refused with its cause") {
  Phone phone;
  Tab& tab = phone.open();
  Exchanges browser(tab);
  for (const char* text : {"", "Hello"}) {
    browser.offer(text);
    CHECK(tab.message() == "No puzzle was found.");
  }
  browser.offer(std::string((20 << 20) + 1, ' '));
  CHECK(tab.message().contains("20 MB"));
}

TEST_CASE("the first forms of a draft and a collection still open") {
  Phone phone;
  phone.database = {{"draft", read_file("tests/fixtures/saved/draft-1.json")},
                    {"collection/1781524600000417", read_file("tests/fixtures/saved/collection-1.json")},
                    {"puzzles/1781524600000417/000", read_file("tests/fixtures/saved/puzzles-1.json")}};
  Tab& tab = phone.open();
  CHECK(draft_of(tab)[0] == 7);
  tab.press("collection", 1781524600000417);
  CHECK(tab.shown().contains("Sunday’s"));
  CHECK(tab.shown().contains("Row 1 has more than one 5."));
  tab.press("collection-play", 0);
  CHECK(tab.game().header().givens == easy_givens);
}
