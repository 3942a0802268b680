#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "formats/judge.hpp"
#include "formats/reading.hpp"

using namespace sudoku;
using namespace sudoku::testing;

namespace {

std::string sample(const std::string& name) { return fixture("formats/" + name); }

const nlohmann::json expected = nlohmann::json::parse(sample("expected.json"));

Lines judged(std::string_view bytes) {
  Lines lines;
  for (const Entry& entry : entries_in(bytes)) {
    const auto puzzle = entry.fault ? std::unexpected(*entry.fault) : judge(entry.board);
    lines.emplace_back(puzzle ? to_line(puzzle->givens()) : std::string(name_of(puzzle.error().code)));
  }
  return lines;
}

Lines wanted(const nlohmann::json& item) {
  return item.contains("error") ? Lines{item["error"].get<std::string>()} : item["puzzles"].get<Lines>();
}

std::u32string code_points(std::string_view utf8) {
  std::u32string codes;
  for (const unsigned char byte : utf8) {
    if ((byte & 0xc0) == 0x80) {
      codes.back() = codes.back() << 6 | (byte & 0x3f);
    } else {
      codes.push_back(byte & (byte < 0x80 ? 0x7f : byte < 0xe0 ? 0x1f : byte < 0xf0 ? 0x0f : 0x07));
    }
  }
  return codes;
}

std::string as_utf16(std::u32string_view codes, bool big_endian) {
  std::string bytes;
  const auto put = [&](char32_t unit) {
    for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8})
      bytes += static_cast<char>(unit >> shift);
  };
  put(0xfeff);
  for (const char32_t code : codes) {
    if (code > 0xffff) put(0xd800 + ((code - 0x10000) >> 10));
    put(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
  }
  return bytes;
}

std::u32string full_width(std::u32string codes) {
  for (char32_t& code : codes) code = code == ' ' ? 0x3000 : code > ' ' && code <= '~' ? code + 0xfee0 : code;
  return codes;
}

/// The samples in UTF-8, with LF line ends and no byte-order mark.
std::vector<std::pair<std::string, std::string>> plain_samples() {
  std::vector<std::pair<std::string, std::string>> texts;
  for (const auto& [name, item] : expected.items()) {
    if (!name.starts_with("utf16"))
      texts.emplace_back(name, replaced(replaced(sample(name), "\r", ""), "\ufeff", ""));
  }
  return texts;
}

}  // namespace

TEST_CASE("every sample gives its puzzles or its error, however it is cut into chunks") {
  REQUIRE(expected.size() == 40);
  for (const auto& [name, item] : expected.items()) {
    CAPTURE(name);
    const std::string bytes = sample(name);
    CHECK(judged(bytes) == wanted(item));
    for (const int chunk : {1, 2, 7, 100}) CHECK(entries_in(bytes, chunk) == entries_in(bytes));
  }
}

TEST_CASE("every way of saving and pasting combines with every form") {
  for (const auto& [name, text] : plain_samples()) {
    const std::string lines = text.ends_with('\n') ? text : text + "\n";
    const Lines variants{
        replaced(text, "\n", "\r\n"),
        replaced(text, "\n", "\r"),
        replaced(text, "\n", "\r\r\n"),
        replaced(text, "\n", "  \n"),
        "  " + replaced(text, "\n", "\n  "),
        replaced(text, " ", "\u00a0"),
        "\ufeff" + text,
        lines.substr(0, lines.size() - 1),
        "\n\n" + lines + "\n\n\x1a",
        as_utf16(code_points(text), false),
        as_utf16(code_points(text), true),
        as_utf16(full_width(code_points(text)), false),
        "# saved on 2026-03-14, 123456789\n" + lines + "# 9 rows\n",
        "Puzzle 12 of 2026\n-----------------\n" + lines + "Page 31\n",
        "14.3.2026\n" + lines + "31\n",
        "2026-03-14\n\n" + lines + "\n555 123 4567\n",
        "[14/03/2026, 09:41] Me: I'm stuck... 20 min :(\n" + lines +
            "[14/03/2026, 09:50] You: try 5, 6 or 7\n",
        "[quote=\"Al\"]\n[code]\n" + lines + "[/code]\n[/quote]\n",
        "```text\n" + lines + "```\n",
        "R\xe4tsel f\xfcr Sie\n" + lines,
    };
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
      CAPTURE(name, variant);
      CHECK(read(variants[variant]) == read(text));
    }
  }
}

TEST_CASE("any two forms can share one file") {
  const auto samples = plain_samples();
  for (const auto& [first_name, first] : samples) {
    for (const auto& [second_name, second] : samples) {
      if (first_name == "error-no-puzzle.txt" || second_name == "error-no-puzzle.txt") continue;
      if (first_name == "sadman-state.sdk") continue;  // its last section runs on until there are words
      CAPTURE(first_name, second_name);
      Lines both = read(first);
      for (const std::string& line : read(second)) both.push_back(line);
      CHECK(read(first + "\n\n" + second) == both);
    }
  }
}

TEST_CASE("a collection's name is offered") {
  const auto name_in = [](std::string_view bytes) {
    Reader reader;
    reader.feed(bytes);
    reader.finish();
    return reader.name();
  };
  CHECK(name_in(sample("opensudoku-v1.opensudoku")) == "Spring set 2");
  CHECK(name_in(sample("opensudoku-v2.opensudoku")) == "Commute");
  CHECK(name_in(sample("sadman-headers.sdk")) == "Puzzle 17 of 40");
  CHECK(name_in(sample("lines-ids-ratings.txt")) == "club set 12, rated 2026-02-08");
  CHECK(name_in(sample("euler.txt")).empty());
  CHECK(name_in("<opensudoku><name>&lt;b&gt; &amp; &#xe9;&#233;</name>") == "<b> & éé");
  CHECK(name_in(R"({"title": "a\"\u00e9\ud83d\ude42\u0000b"})") == "a\"é🙂 b");
  CHECK(name_in("# R\xe4tsel") == "Rätsel");
  CHECK(name_in("# a" + replaced(std::string(500, 'e'), "e", "é")) ==
        "a" + replaced(std::string(60, 'e'), "e", "é"));
}
