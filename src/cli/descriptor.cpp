#include "cli/descriptor.hpp"

#include <unistd.h>

#include <cerrno>

namespace sudoku::cli {

bool should_retry() {
  if (errno != EAGAIN) return errno == EINTR;
  // The parent left the descriptor non-blocking, as Node does with the pipes that it has used.
  ::usleep(2000);
  return true;
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) == 1; }

}  // namespace sudoku::cli
