#include "core/random.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <map>

using namespace sudoku;

TEST_CASE("the random numbers are those of SplitMix64") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
  CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("numbers below a bound are spread evenly") {
  Random random(1);
  std::array<int, 9> counts{};
  for (int round = 0; round < 9000; ++round) ++counts.at(random.below(9));
  for (const int count : counts) CHECK((count > 880 && count < 1120));
}

TEST_CASE("a shuffle gives each order equally often") {
  Random random(2);
  std::map<std::array<int, 3>, int> counts;
  for (int round = 0; round < 6000; ++round) {
    std::array items{0, 1, 2};
    random.shuffle(items);
    ++counts[items];
  }
  CHECK(counts.size() == 6);
  for (const auto& [order, count] : counts) CHECK((count > 900 && count < 1100));
}
