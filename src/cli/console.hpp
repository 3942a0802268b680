#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace sudoku::cli {

/// Everything the command writes: buffered results, complaints, and a line of progress on a terminal.
class Console {
 public:
  /// Progress is shown only if `with_progress` and standard error is a terminal.
  explicit Console(bool with_progress);

  /// Adds to standard output.
  void write(std::string_view text);
  /// Writes `sudoku: ` and a line to standard error, and raises the exit status to `status`.
  void complain(std::string_view message, Status status);
  /// Notes that a puzzle is done, and with it `part` of the `whole` work, which is 0 where it is not known.
  void advance(std::uint64_t part, std::uint64_t whole);
  /// Writes out what is buffered.
  void flush();

  /// Whether anyone still takes the output. If not, further work is wasted.
  bool is_open() const { return open_; }
  /// Flushes, clears the progress and returns the exit status.
  Status finish();

 private:
  using Clock = std::chrono::steady_clock;

  void clear_progress();

  std::string buffer_;
  Status status_ = Status::done;
  bool open_ = true;
  bool with_progress_;
  bool progress_shown_ = false;
  std::uint64_t done_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_refresh_ = start_;
};

}  // namespace sudoku::cli
