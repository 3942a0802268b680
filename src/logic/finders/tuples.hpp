#pragma once

#include <array>
#include <cstdint>

#include "logic/grid.hpp"

namespace sudoku {

/// Items, each with a mask of options: cells with their digits, or digits with their places. Those that a
/// small grid does not use have none.
using Options = std::array<std::uint16_t, max_size>;

/// The number of bits in each mask of options. Portable builds have no instruction for it.
extern const std::array<std::uint8_t, 1 << max_size> bit_counts;

/// Some items, and all the options that they have between them.
struct Tuple {
  std::uint16_t items;
  std::uint16_t options;
};

/// Every choice of `size` items that have `size` options between them, and two or more each. Subsets and fish
/// are all this search.
class Tuples {
 public:
  /// The options in `seed`, if there are any, count as one of the items of every tuple.
  Tuples(const Options& options, int size, std::uint16_t seed = 0);

  const Tuple* begin() const { return found_.data(); }
  const Tuple* end() const { return found_.data() + count_; }

 private:
  void extend(const Options& options, unsigned unused, int missing, Tuple tuple);

  int size_;
  int count_ = 0;
  /// The ways to choose four of nine, which no other size exceeds.
  std::array<Tuple, 126> found_;
};

/// Whether an item outside a tuple has one of its options, and so would lose it.
bool disturbs(const Options& options, Tuple tuple);

/// The candidates of each cell of a unit that is among `cells`.
Options digits_by_place(const Grid& grid, Unit unit, CellSet cells = CellSet::all());

/// The places of each digit in a unit, among `cells`.
Options places_by_digit(const Grid& grid, Unit unit, CellSet cells = CellSet::all());

/// The cells of a unit at a mask of places.
CellSet cells_at(const Rules& rules, Unit unit, unsigned places);

}  // namespace sudoku
