#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"

namespace sudoku::testing {

using Lines = std::vector<std::string>;

// Three puzzles with one solution each. The third has an empty fifth row.
inline const std::string one =
    "3...4156.6...574.97..........95..7......7......7..31..........41.249...6.7532...1";
inline const std::string two =
    "..9.4....5....3.428.....1.6..4.5.7.....4.1.2...2.6.5..2.....6.59....7.18..5.8....";
inline const std::string three =
    "9..2..6.4.2...573.5473.18...96...5.7.........3.5...14...95.2413.348...7.7.2..3..6";
inline const std::string two_solved =
    "129645837567813942843792156394258761658471329712369584281934675936527418475186293";

/// The bytes of a file in tests/fixtures.
inline std::string fixture(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream(SUDOKU_ROOT "/tests/fixtures/" + name, std::ios::binary).rdbuf();
  return bytes.str();
}

/// Everything in `bytes`, fed `chunk` bytes at a time.
inline std::vector<Entry> entries_in(std::string_view bytes, std::size_t chunk = 1 << 16,
                                     const ReaderOptions& options = {}) {
  Reader reader(options);
  std::vector<Entry> entries;
  for (std::size_t start = 0; start < bytes.size(); start += chunk) {
    for (const Entry& entry : reader.feed(bytes.substr(start, chunk))) entries.push_back(entry);
  }
  for (const Entry& entry : reader.finish()) entries.push_back(entry);
  return entries;
}

/// Each entry as its 81 cells, or as its fault's code.
inline Lines read(std::string_view bytes, const ReaderOptions& options = {}) {
  Lines lines;
  for (const Entry& entry : entries_in(bytes, 1 << 16, options)) {
    lines.emplace_back(entry.fault ? std::string(name_of(entry.fault->code)) : to_line(entry.board));
  }
  return lines;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// A grid drawn row by row: each `@` of `row` takes the next cell, `$` the row's number and `~` its letter.
/// `between` stands after the third and sixth rows.
inline std::string drawn(const std::string& puzzle, std::string_view row, std::string_view blank = ".",
                         std::string_view between = "") {
  std::string text;
  for (int number = 0, cell = 0; number < 9; ++number) {
    for (const char mark : row) {
      if (mark == '@') {
        text += puzzle[cell] == '.' ? std::string(blank) : std::string(1, puzzle[cell]);
        ++cell;
      } else {
        text += mark == '$'   ? static_cast<char>('1' + number)
                : mark == '~' ? static_cast<char>('A' + number)
                              : mark;
      }
    }
    text += '\n';
    if (number == 2 || number == 5) text += between;
  }
  return text;
}

}  // namespace sudoku::testing
