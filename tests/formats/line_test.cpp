#include <catch2/catch_test_macros.hpp>

#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

const std::string zeros = replaced(one, ".", "0");
const std::string short_link = "https://sudokuexchange.com/play/?s=9GZbDG2OZ3xD4bveB8Zd6mFB4C4IbB";

}  // namespace

TEST_CASE("a run of 81 cells is found among other text") {
  for (const char* blank : {".", "0", "_", "*", "x", "-"}) {
    for (const char* setting : {"@",
                                "7. @",
                                "#7 @",
                                "No. 7: @",
                                "7,@,easy",
                                "\"@\";3.4",
                                "(@)",
                                "try @, please!",
                                "`@`",
                                "[code]@[/code]",
                                "<td>@</td>",
                                "id=@",
                                "@ ED=7.2/1.2/1.2",
                                "- @",
                                "@#7",
                                "@ 1",
                                "0 @",
                                "[7] @ :-[",
                                "«@»",
                                "问题@。x",
                                "@\t@",
                                "it's @ isn't it?"}) {
      const std::string text = replaced(setting, "@", replaced(two, ".", blank));
      if (text.contains("。") && blank != std::string("0")) continue;
      CAPTURE(text);
      CHECK(read(text + "\n" + one) == Lines{two, one});
    }
  }
}

TEST_CASE("markup is told from cells by not being the run's blank") {
  CHECK(read("**" + one + "**") == Lines{one});
  CHECK(read("_" + zeros + "_") == Lines{one});
  CHECK(read("Try " + zeros + ". Good luck") == Lines{one});
  CHECK(read("Try " + zeros.substr(1) + ". Good luck") == Lines{"cell-count"});
  CHECK(read("Try " + one + ".") == Lines{"cell-count"});
  CHECK(read(zeros + ".") == Lines{"cell-count"});
}

TEST_CASE("a line that is not 81 cells is refused with its place, and the rest is read") {
  const auto entries = entries_in(one + "\n" + two.substr(1) + " 3\n\n" + two + "5\n" + one.substr(0, 30) +
                                  "\n" + replaced(one, "4156", "41?6") + "\n" + two);
  REQUIRE(entries.size() == 6);
  CHECK(entries[1] == Entry{2, *board_from_line(two.substr(1) + "."), Fault{FaultCode::cell_count, 80}});
  CHECK(entries[2] == Entry{4, *board_from_line(two), Fault{FaultCode::cell_count, 82}});
  CHECK(entries[3].fault == Fault{FaultCode::cell_count, 30});
  CHECK(entries[4].fault->unreadable == Cell(6));
  CHECK(entries[5] == Entry{7, *board_from_line(two)});
}

TEST_CASE("rules, hashes and comments are not puzzles, but an empty grid is") {
  CHECK(read(std::string(81, '-') + "\n" + std::string(81, '*') + "\n" + std::string(60, '.') + "\n# " + two +
             "\n#" + zeros + "\n" + one + " # like " + two +
             "\n9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08") == Lines{one});
  CHECK(read(std::string(81, '0')) == Lines{std::string(81, '.')});
}

TEST_CASE("solutions and progress are left out") {
  const std::string progress = "1" + two.substr(1);
  CHECK(read(two + "," + two_solved) == Lines{two});
  CHECK(read(two_solved + "," + two) == Lines{two});
  CHECK(read(two + "," + two_solved.substr(1)) == Lines{two});
  CHECK(read(two.substr(1) + "," + two_solved) == Lines{"cell-count"});
  CHECK(read(two + ";" + progress) == Lines{two});
  CHECK(read(two + "\n" + two_solved + "\n" + one) == Lines{two, one});
  CHECK(read(drawn(two, "@@@@@@@@@") + "Solution:\n" + drawn(two_solved, "@@@@@@@@@")) == Lines{two});
  CHECK(read(one + " and " + two) == Lines{one, two});
  CHECK(read(one + "\n" + two_solved) == Lines{one, two_solved});
  CHECK(read(two + "\n" + progress) == Lines{two, progress});
  CHECK(read(two + "\n" + two_solved, {.keep_every_line = true}) == Lines{two, two_solved});
}

TEST_CASE("81 cells may be spread over one line") {
  for (const char* row : {"@@@@@@@@@ ", "@@@@@@@@@/", "@ @ @ @ @ @ @ @ @ ", "@@@ @@@ @@@ | "}) {
    CHECK(read(replaced(drawn(one, row), "\n", "")) == Lines{one});
  }
  const std::string fields = replaced(drawn(one, "@,@,@,@,@,@,@,@,@", ""), "\n", ",");
  CHECK(read(fields.substr(0, fields.size() - 1)) == Lines{one});
}

TEST_CASE("a HoDoKu record gives its clues alone") {
  const std::string cells = "+1+2" + two.substr(2);
  CHECK(read(":0000:x:" + cells + ":914 929::") == Lines{two});
  CHECK(read("see :0610-1:59:" + cells + "::512 513:") == Lines{two});
  CHECK(read(":0000:x:" + cells.substr(2) + ":::") == Lines{"cell-count"});
}

TEST_CASE("a link gives its puzzle parameter alone") {
  for (const char* link :
       {"https://a.example/?s=@&d=3", "https://a.example/?d=3&amp;s=@", "a.example/s.htm?bd=@", "#p=@",
        "<https://a.example/#p=@>", "See https://a.example/#p=@.", "(https://a.example/?s=@)",
        "[puzzle](https://a.example/?bd=@)", "https://b.example/?u=https%3A%2F%2Fa.example%2F%3Fs%3D@%26d",
        "https://a.example/?id=%&s=@", "https://a.example/play/@", "https://a.example/?s=20&bd=@",
        "<a href=\"https://a.example/#p=@\">this</a>"}) {
    CAPTURE(link);
    CHECK(read(replaced(replaced(link, "@", zeros), "=%&", "=" + two + "&")) == Lines{one});
  }
  CHECK(read("https://a.example/#p=" + two) == Lines{two});
  CHECK(read("https://a.example/?s=" + two) == Lines{two});
  CHECK(read("https://a.example/?s=" + zeros.substr(1)) == Lines{"cell-count"});
  CHECK(read("https://a.example/?bd=" + zeros + "1") == Lines{"cell-count"});
  CHECK(read("https://a.example/?s=20 https://a.example/?p=123 "
             "https://a.example/?s=abcdefghijklmnopqrstuvwxyz") == Lines{"no-puzzle"});
}

TEST_CASE("a short link is expanded, and refused if it is cut off") {
  const Lines puzzle = read(short_link);
  REQUIRE(puzzle[0].starts_with("96.5...7...3.6.24.."));
  CHECK(read("Try " + short_link + ". Thanks") == puzzle);
  CHECK(read(short_link.substr(0, short_link.size() - 1)) == Lines{"cell-count"});
}
