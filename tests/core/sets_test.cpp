#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "core/cell_set.hpp"
#include "core/digit.hpp"
#include "core/rules.hpp"

using namespace sudoku;

namespace {

std::vector<int> members(const auto& set) {
  std::vector<int> numbers;
  for (const int member : set) numbers.push_back(member);
  return numbers;
}

CellSet cells(std::initializer_list<int> numbers) {
  CellSet set;
  for (const int number : numbers) set.insert(Cell(number));
  return set;
}

}  // namespace

TEST_CASE("a set of cells works on both sides of its 64-bit seam") {
  CellSet set = cells({80, 64, 63, 0});
  CHECK(members(set) == std::vector{0, 63, 64, 80});
  CHECK(set.size() == 4);
  CHECK(set.contains(Cell(80)));
  CHECK_FALSE(set.contains(Cell(16)));
  CHECK(members(set & cells({1, 63, 80})) == std::vector{63, 80});
  CHECK(members(set | cells({1, 65})) == std::vector{0, 1, 63, 64, 65, 80});
  set.erase(Cell(0));
  set.erase(Cell(63));
  CHECK(set.first() == 64);
  CHECK((set - set).empty());
  CHECK(members(CellSet::all()) == members(all_cells));
}

TEST_CASE("a set of digits lists its members in order") {
  DigitSet set = DigitSet::of(Digit(9)) | DigitSet::of(Digit(1));
  set.insert(Digit(4));
  CHECK(members(set) == std::vector{1, 4, 9});
  set.erase(Digit(1));
  CHECK(set.first() == 4);
  CHECK(set.size() == 2);
  CHECK(members(DigitSet::all() - set) == std::vector{1, 2, 3, 5, 6, 7, 8});
  CHECK(DigitSet::from_bits(0xffff) == DigitSet::all());
}

TEST_CASE("a unit's cells are just those that it contains") {
  const Rules rules;
  for (const Unit unit : rules.units()) {
    std::vector<int> contained;
    for (const Cell cell : all_cells) {
      const std::array numbers{cell.box(), cell.row(), cell.column()};
      if (numbers.at(static_cast<int>(unit.kind)) == unit.number) contained.push_back(cell);
    }
    CHECK(members(rules.cells_in_order(unit)) == contained);
    CHECK(members(rules.cells_of(unit)) == contained);
    CHECK(rules.units()[unit.index()] == unit);
  }
  CHECK(members(rules.cells_of(rules.units_of(Cell(4, 7))[0])) ==
        std::vector{33, 34, 35, 42, 43, 44, 51, 52, 53});
}
