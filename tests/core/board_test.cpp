#include "sudoku/core/board.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

using namespace sudoku;

namespace {

std::vector<int> numbers(const auto& cells) { return {cells.begin(), cells.end()}; }

Board with_ones(std::initializer_list<int> cells) {
  Board board{};
  for (const int cell : cells) board[cell] = 1;
  return board;
}

}  // namespace

TEST_CASE("related cells are the 20 others of the row, column and box, sorted") {
  CHECK(numbers(related_cells(Cell(0))) ==
        std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72});
  for (const Cell cell : all_cells) {
    const auto related = numbers(related_cells(cell));
    CHECK(std::ranges::adjacent_find(related, std::greater_equal{}) == related.end());
    CHECK(std::ranges::count(related, static_cast<int>(cell)) == 0);
  }
}

TEST_CASE("conflicting cells hold the same digit") {
  const Board board = with_ones({0, 8, 10, 72, 40});
  CHECK(numbers(conflicting_cells(board, Cell(0))) == std::vector{8, 10, 72});
  CHECK(conflicting_cells(board, Cell(1)).empty());
  CHECK(conflicting_cells(board, Cell(40)).empty());
  CHECK(numbers(all_conflicting_cells(board)) == std::vector{0, 8, 10, 72});
  CHECK(all_conflicting_cells(Board{}).empty());
}

TEST_CASE("the changed cell is found") {
  CHECK(find_changed_cell(Board{}, with_ones({42})) == Cell(42));
  CHECK_FALSE(find_changed_cell(with_ones({42}), with_ones({42})));
}

TEST_CASE("a line holds exactly 81 cells") {
  const Board board = with_ones({0, 80});
  CHECK(board_from_line(to_line(board)) == board);
  CHECK(board_from_line(to_line(board, '0')) == board);
  CHECK_FALSE(board_from_line(std::string(80, '.')));
  CHECK_FALSE(board_from_line(std::string(82, '.')));
  CHECK_FALSE(board_from_line(std::string(80, '.') + "/"));
  CHECK_FALSE(board_from_line(std::string(80, '.') + ":"));
}
