#include "generate/daily.hpp"

#include <catch2/catch_test_macros.hpp>
#include <chrono>
#include <limits>

#include "generate/daily_2026.hpp"
#include "generate/dealt.hpp"

using namespace sudoku;

// If one of the next two tests fails, players' calendars have changed. Mend the code, never the test.
TEST_CASE("the first day's puzzles never change") {
  const auto clues = [](Level level) { return to_line(daily_puzzle(first_daily_day, level).givens()); };
  CHECK(clues(Level::gentle) ==
        "...1.48277..5823..1.23..9.4.167..2.5.78.6.41.2.5..879.3.9..71.8..1953..26278.1...");
  CHECK(clues(Level::easy) ==
        "84...37....681..4..1...4985.3....4....9...1....4....6.6839...2..9..268....14...39");
  CHECK(clues(Level::medium) ==
        ".315.....4..6......5...3...7...625.85.......48.237...6...8...4......4..2.....987.");
  CHECK(clues(Level::hard) ==
        "..4.7.6..9..3...4.....6..317..6.2.....1...9.....4.5..628..4.....4...3..7..3.8.5..");
  CHECK(clues(Level::expert) ==
        ".9...3.4..6.5.4..8..1.....6..2.7...98...9...21...4.8..9.....6..3..7.6.5..1.2...8.");
  CHECK(clues(Level::master) ==
        "851..43.....78...9..7..1...5....7..1.1.9.5.4.4..1....2...5..6..6...72.....58..237");
}

TEST_CASE("no slot of the 2026 recipe ever changes") {
  std::uint64_t hash = 0;
  for (const Level level : all_levels) {
    for (int slot = 0; slot < daily_2026::slots; ++slot) {
      for (const int digit : daily_2026::clues(first_daily_day + slot, level))
        hash = hash * 1'000'003 + digit;
    }
  }
  CHECK(hash == 0xa756b4f9b85f45fa);
}

TEST_CASE("daily puzzles start on 2026-01-01") {
  using namespace std::chrono;
  CHECK(sys_days(2026y / January / 1).time_since_epoch().count() == first_daily_day);
  CHECK(daily_puzzle(std::numeric_limits<int>::min(), Level::easy) ==
        daily_puzzle(first_daily_day, Level::easy));
  check_dealt(daily_puzzle(std::numeric_limits<int>::max(), Level::easy), Level::easy);
}

TEST_CASE("days over thirty years are in their bands") {
  for (const Level level : all_levels) {
    for (int day = first_daily_day; day < first_daily_day + 30 * 365; day += 367) {
      CAPTURE(day);
      check_dealt(daily_puzzle(day, level), level);
    }
  }
}

TEST_CASE("a slot that comes round again looks new") {
  for (const Level level : all_levels) {
    CHECK(daily_puzzle(first_daily_day, level).solution() !=
          daily_puzzle(first_daily_day + daily_2026::slots, level).solution());
  }
}
