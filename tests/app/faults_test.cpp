#include "app/own/faults.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "jobs/file_findings.hpp"

using namespace sudoku;

TEST_CASE("each reason for a refusal is stored beside a known code, and has a sentence") {
  std::ostringstream text;
  text << std::ifstream(SUDOKU_ROOT "/web/messages/en/reader.json").rdbuf();
  const auto sentences = nlohmann::json::parse(text.str());
  for (int number = 1; number <= static_cast<int>(Reason::solution); ++number) {
    const Fault fault{.reason = static_cast<Reason>(number), .rule = "arrow"};
    const Entry entry{.fault = fault};
    CHECK(from_json<Entry>(to_json(entry)) == entry);
    CHECK(sentences.contains(cause_of(fault).value));
  }
}
