#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "cli/descriptor.hpp"

namespace sudoku::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t buffer_size = std::size_t{1} << 16;
constexpr auto refresh_interval = 100ms;
constexpr auto quiet_start = 500ms;

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && !should_retry()) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

}  // namespace

Console::Console(bool with_progress) : with_progress_(with_progress && is_terminal(STDERR_FILENO)) {
  // A closed pipe then shows as an error of `write`, natively as under Node.
  std::signal(SIGPIPE, SIG_IGN);
}

void Console::write(std::string_view text) {
  buffer_ += text;
  if (buffer_.size() >= buffer_size) flush();
}

void Console::complain(std::string_view message, Status status) {
  flush();
  if (!open_) return;
  clear_progress();
  write_all(STDERR_FILENO, "sudoku: " + std::string(message) + "\n");
  status_ = std::max(status_, status);
}

void Console::advance(std::uint64_t part, std::uint64_t whole) {
  ++done_;
  const auto now = Clock::now();
  if (now - last_refresh_ < refresh_interval) return;
  last_refresh_ = now;
  flush();
  if (!with_progress_ || now - start_ < quiet_start) return;
  std::string line = "\rsudoku: " + std::to_string(done_) + " done";
  if (whole != 0) line += " (" + std::to_string(std::min(part, whole) * 100 / whole) + "%)";
  write_all(STDERR_FILENO, line + "\033[K");
  progress_shown_ = true;
}

void Console::flush() {
  if (buffer_.empty()) return;
  if (progress_shown_ && is_terminal(STDOUT_FILENO)) clear_progress();
  if (open_ && !write_all(STDOUT_FILENO, buffer_)) {
    open_ = false;
    if (const int error = errno; error != EPIPE && error != ECONNRESET) {
      clear_progress();
      write_all(STDERR_FILENO, std::string("sudoku: cannot write: ") + std::strerror(error) + "\n");
      status_ = std::max(status_, Status::refused);
    }
  }
  buffer_.clear();
}

Status Console::finish() {
  flush();
  clear_progress();
  return status_;
}

void Console::clear_progress() {
  if (progress_shown_) write_all(STDERR_FILENO, "\r\033[K");
  progress_shown_ = false;
}

}  // namespace sudoku::cli
