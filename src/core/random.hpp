#pragma once

#include <cstdint>
#include <utility>

namespace sudoku {

/// A seeded source of random numbers (SplitMix64). The standard distributions differ between
/// libraries, and one seed must give one puzzle everywhere. Daily puzzles rest on these exact numbers.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  /// The next 64 random bits.
  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// A number from 0 to `bound` - 1.
  constexpr int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }

  /// Puts an array or vector into a random order.
  constexpr void shuffle(auto& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace sudoku
