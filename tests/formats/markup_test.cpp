#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

std::string listed(const std::string& lines) {
  return "[" + replaced(lines.substr(0, lines.size() - 1), "\n", ",") + "]";
}
std::string flat(const std::string& puzzle) { return listed(drawn(puzzle, "@,@,@,@,@,@,@,@,@", "0")); }
std::string rows(const std::string& puzzle, const char* blank = "null") {
  return listed(drawn(puzzle, "[@,@,@,@,@,@,@,@,@]", blank));
}
std::string game(const std::string& data) { return "<game data=\"" + data + "\"/>"; }
std::string triples(const std::string& puzzle) {
  std::string data;
  for (const char cell : puzzle) data += cell == '.' ? "5|1,2,|1|" : std::string(1, cell) + "|-|0|";
  return data;
}

const Lines markup_miscount{"cell-count"};

}  // namespace

TEST_CASE("JSON grids are found however they are laid out and wrapped") {
  for (const std::string& grid : {flat(three), rows(three), rows(three, "\"\""), rows(three, "\".\""),
                                  "\"" + three + "\"", listed(drawn(three, "\"@@@@@@@@@\""))}) {
    for (const char* setting :
         {"[@]", R"({"id": 7, "ok": true, "tags": ["a", "b [c"], "board": @, "rating": 1.5e0})",
          R"({"solution": !, "puzzle": @})", R"({"data": {"grids": [{"value": @, "solution": !}]}})",
          R"({"puzzle": @, "state": !, "steps": [[1, 2], [3, 4]]})"}) {
      const std::string text = replaced(replaced(setting, "@", grid), "!", rows(two));
      CAPTURE(text);
      CHECK(read(text) == Lines{three});
      CHECK(read(nlohmann::json::parse(text).dump(2)) == Lines{three});
    }
  }
  CHECK(read("[" + flat(one) + "," + rows(two) + "]") == Lines{one, two});
  CHECK(read(flat(one) + "\n" + rows(two) + "\n") == Lines{one, two});
}

TEST_CASE("array literals are read from code and from prose") {
  CHECK(read("board = " + rows(one, "None") + "  # easy") == Lines{one});
  CHECK(read("const board = [\n" + drawn(one, "  ['@','@','@','@','@','@','@','@','@'], // row $") + "];") ==
        Lines{one});
  CHECK(read("int g[9][9] = {\n" + drawn(one, "{@,@,@,@,@,@,@,@,@},", "0") + "};") == Lines{one});
  CHECK(read("[" + drawn(one, " [@ @ @ @ @ @ @ @ @]", "0") + "]") == Lines{one});
  CHECK(read("[09:41] Me: it's " + flat(one) + ", thanks") == Lines{one});
  CHECK(read("oh no :-[\n" + drawn(one, "| @ @ @ | @ @ @ | @ @ @ |")) == Lines{one});
  CHECK(read("oh no {\nwhat now\n" + drawn(one, "@@@@@@@@@")) == Lines{one});
}

TEST_CASE("a JSON grid of the wrong shape is refused") {
  CHECK(read(replaced(flat(one), "[3,", "[")) == markup_miscount);
  CHECK(read(replaced(flat(one), "[3,", "[3,3,")) == markup_miscount);
  CHECK(read(replaced(rows(one), "null],[6,", "null,6],[")) == markup_miscount);
  CHECK(read(rows(one).substr(0, 200)) == markup_miscount);
  for (const char* value : {"10", "-1", "1.5", "\"a\"", "true", "oops"}) {
    CHECK(entries_in(replaced(flat(one), "4,1,5", "4," + std::string(value) + ",5"))[0].fault->unreadable ==
          Cell(5));
  }
  CHECK(read(R"({"ids": [1, 2, 3], "a": null})") == Lines{"no-puzzle"});
}

TEST_CASE("OpenSudoku files are read however their XML is written") {
  const std::string zeros = replaced(one, ".", "0");
  CHECK(read(game(zeros)) == Lines{one});
  CHECK(read("<opensudoku>\n<game\n  note='a > b \"c\"'\n  data = '" + zeros + "'\n></game></opensudoku>\n" +
             two) == Lines{one, two});
  CHECK(read("<opensudoku><description>it's " + two + "</description><!-- " + game(two) + " -->" +
             game(zeros)) == Lines{one});
  for (const char* version : {"version: 1&#10;", "version: 2&#xA;", "version: 1\n", "version: 2&#13;&#10;"}) {
    CHECK(read("<opensudoku>" + game(version + triples(one))) == Lines{one});
  }
  CHECK(read(game(zeros.substr(1)) + game("version: 1&#10;" + triples(one + "1")) + game(two)) ==
        Lines{"cell-count", "cell-count", two});
  CHECK(read("<opensudoku>" + game(zeros).substr(0, 60)) == markup_miscount);
}
