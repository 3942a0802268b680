#include "json/json.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace sudoku;

namespace {

struct Sample {
  std::string name;
  std::vector<Cell> cells;
  std::optional<Level> level;
};

void transfer(Json& json, Sample& sample) {
  json.field("name", sample.name);
  json.field("cells", sample.cells);
  json.optional_field("level", sample.level);
}

}  // namespace

TEST_CASE("one description reads and writes") {
  const std::string text = R"({"cells":[0,80],"level":"hard","name":"<b>\"é\""})";
  CHECK(to_json(*from_json<Sample>(text)) == text);
  CHECK(to_json(Sample{"\xff"}) == R"({"cells":[],"name":"�"})");
}

TEST_CASE("a wrong type, range or member fails the document") {
  for (const char* text : {R"({"cells":[81],"name":""})", R"({"cells":[-1],"name":""})",
                           R"({"cells":[1.5],"name":""})", R"({"cells":[18446744073709551615],"name":""})",
                           R"({"cells":{},"name":""})", R"({"cells":[],"name":3})", R"({"cells":[]})",
                           R"({"cells":[],"name":"","level":"x"})", "[]", "null", ""}) {
    CAPTURE(text);
    CHECK_FALSE(from_json<Sample>(text));
  }
}

TEST_CASE("a member that nests too deep fails the document, even one that nothing reads") {
  const auto nested = [](int depth) {
    return R"({"cells":[],"name":"","x":)" + std::string(depth, '[') + "1.5" + std::string(depth, ']') + "}";
  };
  CHECK(from_json<Sample>(nested(max_json_depth - 1)));
  CHECK_FALSE(from_json<Sample>(nested(max_json_depth)));
}
