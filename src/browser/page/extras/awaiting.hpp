#pragma once

#include <coroutine>
#include <exception>
#include <utility>

#include "browser/page/js.hpp"

// Coroutines that wait for JavaScript's promises. `val`'s own `co_await` will not do: it links only with C++
// exceptions, and leaves a rejection unhandled.

namespace sudoku {

/// What a coroutine returns that nobody waits for. Like an async function it runs at once up to its first
/// `co_await`, so what needs a tap must come before that. It must take its arguments by value.
struct Task {
  struct promise_type {  // NOLINT(readability-identifier-naming)
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }
  };
};

/// How a promise ended.
struct Settled {
  bool succeeded = false;
  /// Its result, or the error.
  val value;

  /// Whether it was rejected with an error of this name.
  bool failed_with(std::string_view error_name) const;
};

/// `co_await Settling(promise)` gives a `Settled`. No promise, as from a failed `attempt`, is a failure.
class Settling {
 public:
  explicit Settling(std::optional<val> promise) : promise_(std::move(promise)) {}

  bool await_ready() const { return !promise_; }
  void await_suspend(std::coroutine_handle<> coroutine);
  Settled await_resume() { return std::move(settled_); }

 private:
  static void resume(const val& address, Settled settled);

  std::optional<val> promise_;
  std::coroutine_handle<> coroutine_;
  Settled settled_;
};

}  // namespace sudoku
