#include "cli/commands.hpp"

#include <algorithm>
#include <utility>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/refusal.hpp"
#include "formats/judge.hpp"
#include "formats/reader.hpp"
#include "sudoku/core/solver.hpp"

namespace sudoku::cli {
namespace {

std::expected<std::string, Fault> answer(const Arguments& arguments, const Entry& entry) {
  if (entry.fault) return std::unexpected(*entry.fault);
  if (arguments.command == Command::count) {
    return std::to_string(count_solutions(entry.board, arguments.limit)) + '\n';
  }
  const auto puzzle = judge(entry.board);
  if (!puzzle) return std::unexpected(puzzle.error());
  switch (arguments.command) {
    case Command::solve:
      return to_line(puzzle->solution()) + '\n';
    default:
      return write_puzzle(puzzle->givens(), arguments.format, arguments.base);
  }
}

Status answer_each_puzzle(const Arguments& arguments) {
  auto input = Input::open(arguments.file);
  Console console(input && !input->is_terminal());
  Reader reader;
  for (std::uint64_t bytes_done = 0; console.is_open();) {
    const auto chunk = input ? input->read() : std::unexpected(input.error());
    if (!chunk) {
      console.complain("cannot read " + arguments.file + ": " + chunk.error(), Status::wrong_call);
      break;
    }
    const auto entries = chunk->empty() ? reader.finish() : reader.feed(*chunk);
    for (std::size_t index = 0; index < entries.size() && console.is_open(); ++index) {
      if (const auto text = answer(arguments, entries[index])) {
        console.write(*text);
      } else {
        console.complain(refusal(entries[index].line, text.error()), Status::refused);
      }
      const std::uint64_t bytes = bytes_done + chunk->size() * (index + 1) / entries.size();
      console.advance(bytes, input->size());
    }
    if (chunk->empty()) break;
    bytes_done += chunk->size();
    // The next read may wait for someone who is waiting for these answers.
    console.flush();
  }
  return console.finish();
}

}  // namespace

Status run(const Arguments& arguments) { return answer_each_puzzle(arguments); }

}  // namespace sudoku::cli
