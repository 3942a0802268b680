#include <iostream>
#include <sudoku/generate/generate.hpp>
#include <sudoku/logic/grade.hpp>

int main() {
  const sudoku::Puzzle puzzle = sudoku::generate(sudoku::Level::hard, 42);
  const sudoku::Grade grade = sudoku::grade(puzzle);
  std::cout << sudoku::to_line(puzzle.givens()) << ' ' << sudoku::name_of(grade.level) << '\n';
}
