#include "formats/writer.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/random.hpp"
#include "formats/judge.hpp"
#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

TEST_CASE("each form is written as documented") {
  const Board board = *board_from_line(one);
  const std::string rule = "+-------+-------+-------+\n";
  CHECK(write_puzzle(board, Format::line) == one + "\n");
  CHECK(write_puzzle(board, Format::grid) ==
        rule + drawn(one, "| @ @ @ | @ @ @ | @ @ @ |", ".", rule) + rule);
  CHECK(write_puzzle(board, Format::sdk) == "[Puzzle]\n" + drawn(one, "@@@@@@@@@"));
  CHECK(write_puzzle(board, Format::json).starts_with("[[3,0,0,0,4,1,5,6,0],[6,"));
  CHECK(write_puzzle(board, Format::link, "https://a.example/s/#old") ==
        "https://a.example/s/#p=" + replaced(one, ".", "0") + "\n");
}

TEST_CASE("whatever is written is read back, for grids of any density") {
  Random random(1);
  Lines grids{"123456789" + one.substr(9), one.substr(9) + "123456789", "14.3.2.26" + one.substr(9)};
  for (int filled = 0; filled <= 81; ++filled) {
    std::string grid(81, '.');
    for (char& cell : grid) cell = random.below(81) < filled ? static_cast<char>('1' + random.below(9)) : '.';
    grids.push_back(grid);
  }
  for (const Format format : {Format::line, Format::grid, Format::sdk, Format::json, Format::link}) {
    std::string text;
    for (const std::string& grid : grids) text += write_puzzle(*board_from_line(grid), format);
    CAPTURE(format);
    CHECK(read(text) == grids);
  }
}

TEST_CASE("judging names the first fault that applies") {
  const auto fault_in = [](const std::string& start) {
    return judge(*board_from_line(start + std::string(81 - start.size(), '.'))).error();
  };
  const auto conflict = [](UnitKind kind, std::uint8_t number, int digit, int times) {
    return Fault{.code = FaultCode::conflict, .count = times, .unit = Unit{kind, number}, .digit = digit};
  };
  CHECK(fault_in(".........55......5") == conflict(UnitKind::row, 1, 5, 3));
  CHECK(fault_in("..7........7") == conflict(UnitKind::column, 2, 7, 2));
  CHECK(fault_in("...1.........1") == conflict(UnitKind::box, 1, 1, 2));
  CHECK(fault_in("12345678.........9").code == FaultCode::no_solution);
  CHECK(fault_in("1").code == FaultCode::many_solutions);
  CHECK(to_line(judge(*board_from_line(two))->solution()) == two_solved);
}
