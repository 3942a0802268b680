#include "browser/page/extras/wake_lock.hpp"

#include <utility>

#include "browser/page/js.hpp"

namespace sudoku {
namespace {

struct WakeLock {
  bool wanted = false;
  /// The promise of the lock, from the request until the lock is lost or given up.
  val promise;
};

WakeLock& wake_lock() {
  [[clang::no_destroy]] static WakeLock only;
  return only;
}

void request_lock();

void on_tap(const val& /*data*/, const val& /*event*/) {
  put(window(), "onclick", val::null());
  if (wake_lock().wanted && !truthy(wake_lock().promise)) request_lock();
}

void on_lost(const val& promise, const val& /*reason*/) {
  if (!promise.strictlyEquals(wake_lock().promise)) return;
  wake_lock().promise = val();
  put(window(), "onclick", callback(on_tap));
}

void on_granted(const val& promise, const val& lock) { put(lock, "onrelease", callback(on_lost, promise)); }

void request_lock() {
  val& promise = wake_lock().promise;
  promise = attempt(get(navigator(), "wakeLock"), "request", js("screen")).value_or(val());
  if (truthy(promise)) then(promise, on_granted, on_lost, promise);
}

}  // namespace

void keep_awake(bool wanted) {
  if (std::exchange(wake_lock().wanted, wanted) == wanted) return;
  if (wanted) return request_lock();
  const val promise = std::exchange(wake_lock().promise, val());
  if (truthy(promise)) then(promise, [](const val&, const val& lock) { attempt(lock, "release"); }, ignore);
}

}  // namespace sudoku
