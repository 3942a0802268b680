#include <catch2/catch_test_macros.hpp>

#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

/// `form` with `P` replaced by `puzzle`, and `S` by the solution of `two`.
std::string filled(const std::string& form, const std::string& puzzle) {
  return replaced(replaced(form, "S", two_solved), "P", puzzle);
}

std::string json_rows(const std::string& row, std::string_view blank) {
  return "[" + replaced(drawn(two, '"' + row + "\",", blank), "\n", "") + "]";
}

}  // namespace

TEST_CASE("an unreadable puzzle on its solution's line is refused") {
  for (const char* blank : {" ", "o", "空", "NA", "()"}) {
    for (const char* form : {"P,S", "S,P", "7;\"P\";\"S\";hard", "P\tS", "| P | S |", "P S S"}) {
      const std::string line = filled(form, replaced(two, ".", blank));
      CAPTURE(line);
      CHECK(read(one + "\n" + line + "\n" + three) == Lines{one, "cell-count", three});
    }
  }
  for (const char* form : {"1043,S,2026-03-11,7.2", "S S", "S # from P"}) {
    CHECK(read(filled(form, two)) == Lines{two_solved});
  }
}

TEST_CASE("labels and remarks do not hide an unreadable puzzle") {
  const auto check_refused = [](const std::string& grid, const std::string& solution) {
    CAPTURE(grid);
    CHECK(read(one + "\n" + grid + "\n" + three) == Lines{one, "cell-count", three});
    Lines with_solution = read(grid + "\n" + solution);
    std::erase(with_solution, "no-puzzle");  // the solution, where too little was read to know it for one
    CHECK(with_solution == Lines{"cell-count"});
  };
  for (const char* blank : {"o", "~", "空", " "}) {
    for (const char* row : {"Row $: @@@@@@@@@", "Row $ @@@@@@@@@", "R$=@@@@@@@@@", "~: @@@@@@@@@",
                            "Row $ - @@@ @@@ @@@", "Row $: |@@@|@@@|@@@| done"}) {
      if (*blank == ' ' && std::string_view(row).contains('|')) continue;
      check_refused(drawn(two, row, blank), drawn(two_solved, "Row $: @@@@@@@@@"));
    }
    for (const char* form : {"Puzzle 12: L\n", "12,L,3.4\n"}) {
      check_refused(replaced(form, "L", replaced(two, ".", blank)), two_solved);
    }
  }
  check_refused(drawn(two, "@@@@@@@@@ (row $)", "o"), two_solved);
  check_refused("Puzzle 1\n" + drawn(two, "@\n@\n@\n@\n@\n@\n@\n@\n@", "0"), two_solved);
}

TEST_CASE("a JSON list refuses each puzzle that it cannot read, in its place") {
  const auto between = [](const std::string& item) {
    return read(R"([{"puzzle":")" + one + "\"}," + item + R"(,{"puzzle":")" + three + "\"}]");
  };
  for (const char* blank : {" ", "o", "空"}) {
    for (const std::string& puzzle : {'"' + replaced(two, ".", blank) + '"', json_rows("@@@@@@@@@", blank)}) {
      for (const char* form : {"P", R"({"puzzle":P})", R"({"solution":"S","puzzle":P})"}) {
        CAPTURE(puzzle, form);
        CHECK(between(filled(form, puzzle)) == Lines{one, "cell-count", three});
      }
    }
  }
  const std::string lost = filled(R"({"puzzle":"abc","solution":"S"})", "");
  CHECK(between(lost) == Lines{one, "no-puzzle", three});
  CHECK(read("[" + lost + ",\"" + one + "\"]") == Lines{"no-puzzle", one});
  CHECK(between(json_rows("@@@ @@@ @@@", ".")) == Lines{one, two, three});
  CHECK(between('"' + replaced(drawn(two, "@@@@@@@@@"), "\n", "\\n") + '"') == Lines{one, two, three});
}

TEST_CASE("a readable puzzle's solution may stand anywhere in JSON") {
  for (const char* form :
       {R"([{"puzzle":"P"},{"solution":"S"}])", R"([{"solution":"S"},{"puzzle":"P"}])",
        R"({"log":[{"state":"S"}],"puzzle":"P"})", R"([{"a":{"solution":"S"},"b":"P"}])"}) {
    CAPTURE(form);
    CHECK(read(filled(form, two)) == Lines{two});
  }
}
