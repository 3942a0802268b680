#pragma once

#include <array>

#include "sudoku/core/level.hpp"

namespace sudoku {

/// The most clues that a dealt puzzle has, above Gentle.
inline constexpr int most_clues = 39;

/// The ratings that a level deals, in tenths, cut into parts. Chance alone would deal the same one or
/// two techniques in most games, so each puzzle aims at one part.
struct Band {
  static constexpr int parts = 5;

  /// A part runs from its bound to just below the next.
  std::array<int, parts + 1> bounds;
  /// How many puzzles to try for the part before any in the band will do.
  int patience;

  constexpr int highest() const { return bounds.back() - 1; }
  constexpr bool contains(int rating) const { return rating >= bounds.front() && rating <= highest(); }
  /// `rating` must be in the band.
  constexpr int part_of(int rating) const {
    int part = 0;
    while (rating >= bounds[part + 1]) ++part;
    return part;
  }
};

/// `level` must be Medium or above.
constexpr Band band_of(Level level) {
  constexpr std::array<Band, 4> bands{{
      // Direct pointing; direct hidden pair; naked single; pointing; claiming.
      {{17, 20, 23, 26, 28, 29}, 200},
      // Naked pair; X-Wing; hidden pair to Swordfish; XY-Wing; XYZ-Wing.
      {{30, 32, 34, 42, 44, 45}, 400},
      // Unique rectangle; loops and quads; BUG; Turbot Fish; longer X-chains and cycles.
      {{45, 46, 56, 65, 67, 70}, 200},
      // Mixed chains of three lengths; Nishio; forcing chains.
      {{70, 72, 73, 75, 80, 85}, 100},
  }};
  return bands[static_cast<int>(level) - static_cast<int>(Level::medium)];
}

}  // namespace sudoku
