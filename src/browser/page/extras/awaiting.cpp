#include "browser/page/extras/awaiting.hpp"

#include <cstdint>

namespace sudoku {

bool Settled::failed_with(std::string_view error_name) const {
  return !succeeded && truthy(value) && text_of(get(value, "name")) == error_name;
}

void Settling::await_suspend(std::coroutine_handle<> coroutine) {
  coroutine_ = coroutine;
  // This object lies in the coroutine's frame, which stays until one of the two handlers has run.
  then(
      *promise_, [](const val& address, const val& result) { resume(address, {true, result}); },
      [](const val& address, const val& error) { resume(address, {false, error}); },
      val(static_cast<double>(reinterpret_cast<std::uintptr_t>(this))));
}

void Settling::resume(const val& address, Settled settled) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto* waiting = reinterpret_cast<Settling*>(static_cast<std::uintptr_t>(number_of(address)));
  waiting->settled_ = std::move(settled);
  waiting->coroutine_.resume();
}

}  // namespace sudoku
