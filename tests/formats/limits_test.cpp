#include <catch2/catch_test_macros.hpp>

#include "formats/reading.hpp"
#include "json/json.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

Fault too_large(Limit limit, int most) {
  return {.code = FaultCode::too_large, .count = most, .limit = limit};
}

}  // namespace

TEST_CASE("a line past the limit is refused once, and the next is read") {
  const std::string longest = one + std::string(max_line_length - 81, ' ');
  CHECK(read(longest + "\n" + two) == Lines{one, two});
  for (const std::string& line : {longest + " ", std::string(3 * max_line_length, '1')}) {
    const auto entries = entries_in(line + "\n" + two, 1000);
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].fault == too_large(Limit::line_length, max_line_length));
    CHECK(entries[1].line == 2);
  }
}

TEST_CASE("JSON and XML may be one line of any length") {
  const Lines all(2000, one);
  CHECK(read("[" + repeated("\"" + one + "\",", 1999) + "\"" + one + "\"]") == all);
  CHECK(read("<opensudoku>" + repeated("<game data=\"" + one + "\"/>", 2000) + "</opensudoku>") == all);
}

TEST_CASE("JSON may nest only so deep") {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + '"' + one + '"' + std::string(depth, ']');
  };
  CHECK(read(nested(max_json_depth)) == Lines{one});
  CHECK(read(nested(max_json_depth + 1) + "\n" + two) == Lines{"too-large", two});
  const auto entries = entries_in(std::string(200'000, '['));
  REQUIRE(entries.size() == 1);
  CHECK(entries[0].fault == too_large(Limit::json_depth, max_json_depth));
}

TEST_CASE("the options' limits stop the reader") {
  const std::string text = repeated(one + "\n", 5);
  CHECK(read(text, {.max_puzzles = 5}) == Lines(5, one));
  CHECK(read(text, {.max_puzzles = 2}) == Lines{one, one, "too-large"});
  CHECK(read(text, {.max_bytes = 410}) == Lines(5, one));

  Reader reader({.max_bytes = 409});
  const auto entries = reader.feed(text);
  REQUIRE(entries.size() == 1);
  CHECK(entries[0].fault == too_large(Limit::bytes, 409));
  CHECK(reader.stopped());
  CHECK(reader.feed(text).empty());
  CHECK(reader.finish().empty());
}

TEST_CASE("endless rows are handed over as they come") {
  Reader reader;
  CHECK(reader.feed(repeated(drawn(one, "@@@@@@@@@"), 100)).size() >= 96);
}
