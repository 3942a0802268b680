#include <catch2/catch_test_macros.hpp>

#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

/// Checks that a notation is read alone, among other text, several times over, and before its solution.
template <class Draw>
void check_notation(Draw draw) {
  CAPTURE(draw(three));
  CHECK(read(draw(three)) == Lines{three});
  CHECK(read(replaced(draw(one), "\n", "\r\n")) == Lines{one});
  CHECK(read("Puzzle 7, 14 March\n" + draw(one) + "\nGood luck!\n") == Lines{one});
  CHECK(read(draw(one) + "\n" + draw(three) + "\n" + draw(two)) == Lines{one, three, two});
  CHECK(read(draw(one) + draw(three) + draw(two) + draw(three)) == Lines{one, three, two, three});
  CHECK(read(draw(two) + "\nSolution\n" + drawn(two_solved, "| @ @ @ | @ @ @ | @ @ @ |") + one) ==
        Lines{two, one});
}

void check_rows(const std::string& row, const std::string& blank, const std::string& between = "",
                const std::string& above = "", const std::string& below = "") {
  check_notation(
      [&](const std::string& puzzle) { return above + drawn(puzzle, row, blank, between) + below; });
}

/// Nine rows of nine groups. A blank takes the next of `others`, and `@` in `clue` is the digit.
std::string in_groups(const std::string& puzzle, const std::string& clue, const Lines& others) {
  std::string text;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    text += puzzle[cell] == '.' ? others[cell % others.size()] : replaced(clue, "@", puzzle.substr(cell, 1));
    text += cell % 9 == 8 ? "\n" : " ";
  }
  return text;
}

const std::string box_rule = "+-------+-------+-------+\n";
const std::string box_row = "| @ @ @ | @ @ @ | @ @ @ |";

}  // namespace

TEST_CASE("a space is a blank in boxes whose columns line up") {
  check_rows(box_row, " ", box_rule, box_rule, box_rule);
  check_rows(box_row, " ");
  check_rows("|@ @ @|@ @ @|@ @ @|", " ", "+-----+-----+-----+\n");
  check_rows("|@@@|@@@|@@@|", " ", "|---+---+---|\n");
  check_rows("@@@|@@@|@@@", " ", "-----------\n");
  check_rows("@@@ | @@@ | @@@", " ", "\n");
  check_rows("  @ @ @ |@ @ @ |@ @ @ ", " ", "------+------+------\n");
  check_rows("@ @ @ | @ @ @ | @ @ @ |", " ");
  check_rows("|  @  @  @  ||  @  @  @  ||  @  @  @  |", " ", "=====\n");
  check_rows("║ @ @ @ │ @ @ @ │ @ @ @ ║", " ", "╟───────┼───────┼───────╢\n", "╔═══════╤═══════╤═══════╗\n");
  check_rows("> " + box_row, " ", "> " + box_rule);
  check_rows("~ " + box_row, " ", box_rule, "    1 2 3   4 5 6   7 8 9\n" + box_rule);
  check_rows("$ " + box_row, " ");
  check_rows("@ @ @ : @ @ @ : @ @ @", " ");
}

TEST_CASE("boxes keep their columns when line ends are trimmed or a column is empty") {
  std::string text = drawn(three, "@ @ @ | @ @ @ | @ @ @", " ");
  while (text.contains(" \n")) text = replaced(text, " \n", "\n");
  CHECK(read(text) == Lines{three});
  for (int empty = 0; empty < 3; ++empty) {
    std::string grid = three;
    for (int cell = empty; cell < 81; cell += 3) grid[cell] = '.';
    CHECK(read(drawn(grid, box_row, " ")) == Lines{grid});
  }
}

TEST_CASE("boxes that do not line up, or are not nine rows, are refused") {
  const std::string good = drawn(one, box_row, " ");
  const std::string first_row = good.substr(0, good.find('\n') + 1);
  for (const std::string& bad : {replaced(good, "  ", " "), replaced(good, "| 3     |", "|  3    |"),
                                 first_row + good, good.substr(first_row.size())}) {
    CAPTURE(bad);
    CHECK(read(bad) == Lines{"cell-count"});
    CHECK(read(bad + "\n" + drawn(two, "@@@@@@@@@")) == Lines{"cell-count", two});
  }
}

TEST_CASE("a question mark is a blank where no other blank is used") {
  for (const char* row : {"@,@,@,@,@,@,@,@,@", "@@@@@@@@@", "@ @ @ | @ @ @ | @ @ @", "@@@ @@@ @@@",
                          "|@|@|@|@|@|@|@|@|@|", R"(["@","@","@","@","@","@","@","@","@"],)"}) {
    check_rows(row, "?");
  }
  CHECK(read("Try " + replaced(one, ".", "?") + " today") == Lines{one});
  CHECK(read(replaced(drawn(one, "@,@,@,@,@,@,@,@,@"), "4,1,5", "4,?,5")) == Lines{"cell-count"});
}

TEST_CASE("marks tell clues from entries and notes") {
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "@", {"u4", "27", "u9", "1358"}); });
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "@", {"u4"}); });
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "@", {"{27}", "{5}", "{123456789}"}); });
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "@", {"[27]", "[5]", "(1,3,5)"}); });
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "<@>", {"*4*", "27", "5", "*1*"}); });
  check_notation([](const auto& puzzle) { return in_groups(puzzle, "[@]", {"[ ]"}); });
  CHECK(read(replaced(drawn(one, box_row), "| 3 ", "| <3> ")) == Lines{one});
}

TEST_CASE("lists are read with comments, floats and MATLAB's rows") {
  check_rows("  [@, @, @, @, @, @, @, @, @],  # row $, it's [$]", "0", "  # next: 1, 2\n",
             "a = [  # 0: \"blank\n", "]\n");
  check_rows("  [@,@,@,@,@,@,@,@,@],#$", "0", "", "a = [\n", "]\n");
  check_rows("[@, @, @, @, @, @, @, @, @],  #row $", "0");
  check_rows(" [@. @. @. @. @. @. @. @. @.]", "0", "", "[", "]\n");
  check_rows("  [@., @., @., @., @., @., @., @., @.],", "0", "", "array([", "], dtype=float32)\n");
  check_rows("@ @ @ @ @ @ @ @ @;", "0", "", "% 9 by 9\nA = [", "];\n");
  check_rows("@,@,@, @,@,@, @,@,@; ...", "0", "", "A = [ ...\n", "];\n");
  check_rows("@ @ @ @ @ ...\n @ @ @ @ % row $; [ok]", "0", "", "A = [\n", "];\n");
  check_rows("@.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0", "0");
  const std::string in_a_line = "A=[" + replaced(drawn(one, "@ @ @ @ @ @ @ @ @", "0"), "\n", "; ") + "]";
  CHECK(read(in_a_line) == Lines{one});
  CHECK(read(replaced(in_a_line, "6 0; 6", "6; 0 6")) == Lines{"cell-count"});
  CHECK(read("[" + replaced(drawn(one, "@;@;@;@;@;@;@;@;@;", "0"), "\n", "") + "]") == Lines{one});
  CHECK(read("[puzzle #3] " + one + "\n" + two) == Lines{one, two});
}

TEST_CASE("bullets and line breaks of Markdown are not cells") {
  for (const char* blank : {".", "0", "-", "_"}) {
    for (const char* bullet : {"- ", "* ", "+ ", "• ", "  - "}) {
      check_rows(bullet + std::string("@ @ @ | @ @ @ | @ @ @"), blank);
      check_rows(bullet + std::string("@@@@@@@@@"), blank);
    }
    check_rows("@ @ @ @ @ @ @ @ @\\", blank, "\n");
    check_rows("@@@@@@@@@<br />", blank);
  }
  check_rows("- @,@,@,@,@,@,@,@,@", "0");
  check_rows("@ @ @ @ @ @ @ @ @", "\\_");
  CHECK(read("- " + drawn(one, "@ @ @ @ @ @ @ @ @")) == Lines{"cell-count"});
}

TEST_CASE("a title of nine digits is not a row") {
  check_rows("@ @ @ @ @ @ @ @ @", ".", "", "123456798\n");
  check_rows("@@@ @@@ @@@", ".", "", "1 2 3 4 5 6 7 9 8\n");
  check_rows("@@@@@@@@@", "0", "", "202611052\n");
  check_rows("@@@ @@@ @@@", ".", "\n", "202611052\n\n");
  check_rows("@@@@@@@@@", ".", "", "25.1.2026\n");
  check_rows(box_row, ".", box_rule, "5 5 5 1 2 3 4 6 7\n" + box_rule, box_rule);
  // Like the rows below it, and a possible row: nothing says that it is the one too many.
  CHECK(read("123456798\n" + drawn(one, "@@@@@@@@@")) == Lines{"cell-count"});
  const std::string conflict = "33" + one.substr(2);
  CHECK(read(drawn(conflict, "@@@@@@@@@") + drawn(two, "@@@@@@@@@")) == Lines{conflict, two});
}

TEST_CASE("LaTeX grids are read") {
  check_rows("|@|@|@|@|@|@|@|@|@|.", " ", "", "\\begin{sudoku}\n", "\\end{sudoku}\n");
  check_rows("|@|@|@|@|@|@|@|@|@|.", "", "", "\\begin{sudoku-block}", "\\end{sudoku-block}\n");
  check_rows("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline", " ", "\\hline\n");
  // `$` counts from the top, and the package from the bottom.
  const std::string rows = drawn(one, "\\setrow{$}{@,@,@,@,@,@,@,@,@}", "{}");
  std::string upside_down;
  for (int row = 8; row >= 0; --row) upside_down += one.substr(static_cast<std::size_t>(row) * 9, 9);
  CHECK(read("\\begin{lpsudoku}[scale=.5]\n" + rows + "\\end{lpsudoku}\n" + two) == Lines{upside_down, two});
  CHECK(read("\\begin{lpsudoku}\n" + rows + "\\setcell{1}{9}{8}\\end{lpsudoku}") ==
        Lines{"8" + upside_down.substr(1)});
  CHECK(entries_in("\\begin{ddsudoku}\n" + rows + "\\end{ddsudoku}").at(0).fault->rule == "ddsudoku");
}

TEST_CASE("HTML tables are read however their tags are written") {
  for (const char* cell : {"<td>@</td>", "<TD>@", "\n  <td class=\"c1 a>b\" id=r2>\n <b>@</b></td>"}) {
    for (const char* blank : {"", "&nbsp;", "&#160;", "0"}) {
      const std::string row = "<tr>" + replaced(std::string(9, 'e'), "e", cell);
      check_rows(row, blank, "<tbody>\n", "<table>\n<caption>No. 12</caption>\n", "</table>\n");
      CHECK(read(replaced("<table>" + drawn(three, row + "</tr>", blank) + "</table>", "\n", "")) ==
            Lines{three});
    }
  }
  const std::string row = "<tr><th>$</th>" + replaced(std::string(9, 'e'), "e", "<td>@</td>") + "</tr>";
  CHECK(read(drawn(one, row, "")) == Lines{one});
  CHECK(read(replaced(drawn(one, row, ""), "<th>1</th><td>3</td>", "")) == Lines{"cell-count"});
}

TEST_CASE("a table that only lays out a page hides no puzzle") {
  CHECK(read("<table><tr><td>1</td><td>" + one + "</td><td>2</td></tr>\n<tr><td><pre>\n" +
             drawn(two, box_row) + "</pre></td></tr></table>") == Lines{one, two});
  CHECK(read("<table>\n" + drawn(one, "<tr><td>@@@</td><td>@@@</td><td>@@@</td></tr>") + "</table>") ==
        Lines{one});
}

TEST_CASE("a line of 81 that mail has wrapped is joined") {
  for (const std::string& cells : {two, replaced(two, ".", "0")}) {
    for (const char* line_break : {"\n", "\n> ", " \r\n>> ", "=\n"}) {
      for (const std::size_t width : {20, 27, 40, 64, 72, 76, 78, 80}) {
        std::string text;
        for (std::size_t at = 0; at < 81; at += width)
          text += (at == 0 ? "" : line_break) + cells.substr(at, width);
        CAPTURE(text);
        CHECK(read(text) == Lines{two});
        CHECK(read("Al wrote:\n> Try " + text + "\n> " + text + "\n" + one) == Lines{two, two, one});
        CHECK(read("https://a.example/#p=" + text + "\nBye") == Lines{two});
      }
    }
  }
  std::string spaced_out = replaced(drawn(two, "@ @ @ @ @ @ @ @ @ "), "\n", "");
  spaced_out[71] = spaced_out[143] = '\n';
  CHECK(read(spaced_out) == Lines{two});
}

TEST_CASE("a short line is not filled up from the next") {
  CHECK(read(one.substr(1) + "\n2 " + two) == Lines{"cell-count", two});
  CHECK(read(one.substr(2) + "\n-- \nAl") == Lines{"cell-count"});
  CHECK(read(one.substr(1) + "\n3 days ago") == Lines{"cell-count"});
  CHECK(read(one.substr(0, 72) + "\n" + one.substr(73)) == Lines{"cell-count"});
}
