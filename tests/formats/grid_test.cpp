#include <catch2/catch_test_macros.hpp>

#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

struct Style {
  std::string row;
  std::string blank = ".";
  std::string between;
  std::string above;
  std::string below;

  std::string draw(const std::string& puzzle) const {
    return above + drawn(puzzle, row, blank, between) + below;
  }
};

const std::string rule = "+-------+-------+-------+\n";
const std::string spaced = "| @ @ @ | @ @ @ | @ @ @ |";
const std::string framed = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |";
const std::string sheet = "@,@,@,@,@,@,@,@,@";
const std::string empty_row = ",,,,,,,,\n";

/// Styles in which a row is a line of cells and nothing else.
std::vector<Style> plain_styles() {
  std::vector<Style> styles;
  for (const char* blank : {".", "0", "_", "*", "x", "X", "-", "·"}) {
    styles.push_back({"@@@@@@@@@", blank});
    styles.push_back({"@ @ @ @ @ @ @ @ @", blank});
    styles.push_back({"@@@ @@@ @@@", blank, "\n"});
    styles.push_back({"@@@|@@@|@@@", blank, "---+---+---\n"});
    styles.push_back({"@@@|@@@|@@@", blank, "---|---|---\n"});
    styles.push_back({"@@@@@@@@@", blank, "---------\n"});
    styles.push_back({"|@@@|@@@|@@@|", blank, "|---+---+---|\n", "*-----------*\n", "*-----------*\n"});
    styles.push_back({spaced, blank, rule, rule, rule});
    styles.push_back({" @ @ @ | @ @ @ | @ @ @", blank, "-------|-------|-------\n"});
    styles.push_back({sheet, blank});
  }
  styles.push_back({"@@@!@@@!@@@", ".", "---!---!---\n"});
  styles.push_back({"@ @ @ : @ @ @ : @ @ @", ".", "- - - + - - - + - - -\n"});
  styles.push_back({"║@ @ @║@ @ @║@ @ @║", ".", "╠═════╬═════╬═════╣\n", "╔═════╦═════╦═════╗\n"});
  styles.push_back({"┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃", " ", "┣━━━┿━━━┿━━━╋━━━┿━━━┿━━━╋━━━┿━━━┿━━━┫\n"});
  styles.push_back({framed, " "});
  styles.push_back({sheet, ""});
  styles.push_back({"@\t@\t@\t@\t@\t@\t@\t@\t@", ""});
  styles.push_back({R"("@";"@";"@";"@";"@";"@";"@";"@";"@")", ""});
  styles.push_back({"@, @, @, @, @, @, @, @, @", " "});
  return styles;
}

const Lines miscount{"cell-count"};

}  // namespace

TEST_CASE("grids are read in every style, alone, apart and back to back") {
  for (const Style& style : plain_styles()) {
    CAPTURE(style.draw(three));
    CHECK(read(style.draw(three)) == Lines{three});
    CHECK(read(style.draw(one) + "\n" + style.draw(three) + "\n" + style.draw(two)) ==
          Lines{one, three, two});
    CHECK(read(style.draw(one) + style.draw(three) + style.draw(two) + style.draw(one) + style.draw(three)) ==
          Lines{one, three, two, one, three});
    CHECK(read("1\n" + style.draw(one) + "2\n" + style.draw(three)) == Lines{one, three});
    CHECK(read(replaced(style.draw(three), "\n", "\n\n")) == Lines{three});
    CHECK(read("> " + replaced(style.draw(three), "\n", "\n> ")) == Lines{three});
    CHECK(read("[code]" + style.draw(one).substr(0, style.draw(one).size() - 1) + "[/code]") == Lines{one});
    CHECK(read("[14/03/2026, 09:42] Me: " + style.draw(one)) == Lines{one});
  }
}

TEST_CASE("a grid may start or end with an empty row or column") {
  const std::string empty(9, '.');
  std::string turned(81, '.');
  for (const Cell cell : all_cells) turned[cell] = cell.column() % 8 == 0 ? '.' : one[cell];
  for (const Style& style : plain_styles()) {
    for (const std::string& grid : {empty + one.substr(9), one.substr(9) + empty, turned}) {
      CAPTURE(style.draw(grid));
      CHECK(read(style.draw(grid)) == Lines{grid});
      CHECK(read("Title\n" + style.draw(grid) + "\n" + style.draw(grid)) == Lines{grid, grid});
    }
  }
}

TEST_CASE("a grid with a cell or row too few or too many is refused, and its neighbours are kept") {
  for (const Style& style : plain_styles()) {
    const std::string good = style.draw(one);
    const std::string row =
        drawn(one, style.row, style.blank).substr(0, drawn(one, style.row, style.blank).find('\n') + 1);
    // The first row's first two marks, with or without one of them.
    const std::size_t first = style.row.find('@');
    const std::string step = style.row.substr(first, style.row.find('@', first + 1) - first);
    const std::string cell = replaced(step, "@", "3");
    for (const std::string& bad : {replaced(good, row, ""), replaced(good, row, row + row),
                                   replaced(good, row, std::string(row).erase(first, cell.size())),
                                   replaced(good, row, std::string(row).insert(first, cell))}) {
      CAPTURE(bad);
      CHECK(read(bad) == miscount);
      CHECK(read(style.draw(two) + "\n" + bad + "\n" + style.draw(two)) == Lines{two, "cell-count", two});
    }
  }
}

TEST_CASE("labels, headings and padding around a grid are not cells") {
  const std::vector<Style> styles{
      {"~ " + spaced, ".", "  " + rule, "    1 2 3   4 5 6   7 8 9\n  " + rule, "  " + rule},
      {"$ " + spaced, ".", rule, "    A B C   D E F   G H I\n"},
      {"r$ @@@ @@@ @@@"},
      {"Row $: @@@@@@@@@", "0"},
      {"$) @@@ @@@ @@@"},
      {"$. @@@@@@@@@"},
      {spaced + " <- row $"},
      {"@@@@@@@@@ # row $"},
      {"@@@@@@@@@<br>"},
      {"* @ @ @ * @ @ @ * @ @ @ *", ".", "*************************\n"},
      {framed, " ", "", "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n"},
      {"|@|@|@|@|@|@|@|@|@|", "", "", "||||||||||\n|-|-|-|-|-|-|-|-|-|\n"},
      {"|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " "},
      {"@|@|@|@|@|@|@|@|@", " "},
      {sheet, "", "", "sep=,\nSunday,,,,,,,,\n" + empty_row, empty_row + empty_row + "From page 3,,,,,,,,\n"},
      {sheet, "", "", "\"No. 12, hard\",,,,,,,,\n"},
      {sheet, "", "", "12,,,,,,,,\n"},
      {sheet, "", "", "1,2,3,4,5,6,7,8,9\n"},
      {sheet, "", empty_row},
      {sheet, "", "", replaced(std::string(50, 'e'), "e", empty_row),
       replaced(std::string(50, 'e'), "e", empty_row)},
      {sheet + ",", ""},
      {",," + sheet + ",,,,", "", "", ",,,,,,,,,,,,,,\n"},
      {"~," + sheet, "", "", ",1,2,3,4,5,6,7,8,9\n"},
      {"$," + sheet, "", "", ",A,B,C,D,E,F,G,H,I\n"},
      {"@,@,@,,@,@,@,,@,@,@", "", ",,,,,,,,,,\n"},
      {"@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0", "0"},
      {"\"" + sheet + "\"", ""},
      {"[" + sheet + "],", "0"},
      {"(" + sheet + "),", "0"},
      {"\"@@@@@@@@@\","},
  };
  for (const Style& style : styles) {
    CAPTURE(style.draw(three));
    CHECK(read(style.draw(three)) == Lines{three});
  }
}

TEST_CASE("what phones make of typed dots and digits is undone") {
  CHECK(read(replaced(drawn(one, "@@@@@@@@@"), "...", "…")) == Lines{one});
  CHECK(read(replaced(drawn(one, "@@@@@@@@@"), "...", "\x85")) == Lines{one});
  CHECK(read(drawn(one, "\u200e@\u200b@@@@@@@@")) == Lines{one});
  CHECK(read(replaced(drawn(one, "@@@@@@@@@", "⬜"), "3", "3\ufe0f\u20e3")) == Lines{one});
}

TEST_CASE("several digits in a cell are pencil marks") {
  for (const char* marks : {"12", "123456789", "*38", "38#"}) {
    CHECK(read(drawn(three, spaced, marks, ":-------+-------+-------:\n")) == Lines{three});
    CHECK(read(drawn(three, "@ @ @ @ @ @ @ @ @", marks)) == Lines{three});
  }
  CHECK(read(drawn(three, framed, "127")) == Lines{three});
  CHECK(read(replaced(drawn(one, spaced, "12"), "| 3 12 12 |", "| 3 12 |")) == miscount);
  CHECK(read(replaced(drawn(one, spaced), "| 3 . . |", "| 33 . . |")) == miscount);
  CHECK(read(replaced(drawn(one, sheet, ""), "3,,,,4", "33,,,,4")) == miscount);
}

TEST_CASE("only the puzzle section of a SadMan file is read") {
  const std::string state = "[State]\n" + drawn(two, "@@@@@@@@@");
  const std::string puzzle = "[Puzzle]\n" + drawn(one, "@@@@@@@@@");
  CHECK(read(state + puzzle) == Lines{one});
  CHECK(read(puzzle + "\n" + state + "[Anything]\n" + two + "\n" + puzzle) == Lines{one, one});
  CHECK(read(puzzle + state + "and this one:\n" + two) == Lines{one, two});
  CHECK(read("[Easy]\n" + one + "\n[Hard]\n" + two) == Lines{one, two});
}

TEST_CASE("a broken grid says which row, and hands over what was read") {
  const std::string text = "Title\n" + drawn(one, "@@@@@@@@@");
  const auto short_row = entries_in(replaced(text, "6...574.9", "6...574."));
  REQUIRE(short_row.size() == 1);
  CHECK(short_row[0].line == 2);
  CHECK(short_row[0].fault == Fault{FaultCode::cell_count, 8, Unit{UnitKind::row, 1}});
  CHECK(to_line(short_row[0].board) == replaced(one, "574.9", "574.."));

  CHECK(entries_in(replaced(text, "6...574.9", "6..o574.9"))[0].fault->unreadable == Cell(1, 3));
  CHECK(entries_in(replaced(text, "6...574.9\n", ""))[0].fault == Fault{FaultCode::cell_count, 72});
  // 81 cells in all, but not nine to a row.
  CHECK(read(replaced(text, "574.9\n7", "574.\n97")) == miscount);
}

TEST_CASE("numbers and rules that are no grid are not refused as one") {
  const Lines nothing{"no-puzzle"};
  CHECK(read("") == nothing);
  CHECK(read("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n") == nothing);
  CHECK(read(replaced(std::string(9, 'e'), "e", "2026-03-14\n")) == nothing);
  CHECK(read(replaced(std::string(9, 'e'), "e", "---------\n")) == nothing);
  CHECK(read(replaced(std::string(9, 'e'), "e", empty_row)) == nothing);
  CHECK(read("name,age,a,b,c,d,e,f,g\nAl,31,x,y,z,10,20,30,40\n") == nothing);
}

TEST_CASE("a typed grid is handed over at the blank line after it") {
  Reader reader;
  CHECK(reader.feed(drawn(one, "@@@@@@@@@")).empty());
  CHECK(reader.feed("\n").size() == 1);
}
