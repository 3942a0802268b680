#include "logic/finders/tuples.hpp"

#include <bit>

namespace sudoku {

constexpr std::array<std::uint8_t, 1 << max_size> bit_counts = [] {
  std::array<std::uint8_t, 1 << max_size> counts{};
  for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = std::popcount(bits);
  return counts;
}();

Tuples::Tuples(const Options& options, int size, std::uint16_t seed) : size_(size) {
  unsigned usable = 0;
  for (int item = 0; item < max_size; ++item) {
    const int count = bit_counts[options[item]];
    usable |= static_cast<unsigned>(count >= 2 && count <= size) << item;
  }
  extend(options, usable, seed == 0 ? size : size - 1, {0, seed});
}

void Tuples::extend(const Options& options, unsigned unused, int missing, Tuple tuple) {
  while (bit_counts[unused] >= missing) {
    const int item = std::countr_zero(unused);
    unused &= unused - 1;
    const Tuple larger(tuple.items | 1U << item, tuple.options | options[item]);
    if (bit_counts[larger.options] > size_) continue;
    if (missing > 1) {
      extend(options, unused, missing - 1, larger);
    } else if (bit_counts[larger.options] == size_) {
      found_[count_++] = larger;
    }
  }
}

bool disturbs(const Options& options, Tuple tuple) {
  unsigned others = 0;
  for (int item = 0; item < max_size; ++item) others |= (tuple.items >> item & 1) != 0 ? 0 : options[item];
  return (others & tuple.options) != 0;
}

Options digits_by_place(const Grid& grid, Unit unit, CellSet cells) {
  Options digits{};
  const bool all = cells == CellSet::all();
  for (int place = 0; const Cell cell : grid.rules().cells_in_order(unit)) {
    digits[place++] = all || cells.contains(cell) ? grid.candidates(cell).bits() : 0;
  }
  return digits;
}

Options places_by_digit(const Grid& grid, Unit unit, CellSet cells) {
  // This transposes a square of bits without a branch. One product spreads a cell's first eight digits over
  // the bytes of a word; the ninth cell and the ninth digit are added apart.
  static_assert(max_size == 9);
  const Options digits = digits_by_place(grid, unit, cells);
  const auto spread = [](std::uint64_t bits) {
    return ((bits & 0x7f) * 0x0002040810204081 & 0x0101010101010101) | (bits & 0x80) << 49;
  };
  std::uint64_t first_eight = 0;
  Options places{};
  for (int place = 0; place < max_size; ++place) {
    if (place < 8) first_eight |= spread(digits[place]) << place;
    places[8] |= (digits[place] >> 8) << place;
  }
  for (int digit = 0; digit < 8; ++digit) {
    places[digit] = (first_eight >> 8 * digit & 0xff) | (digits[8] >> digit & 1) << 8;
  }
  return places;
}

CellSet cells_at(const Rules& rules, Unit unit, unsigned places) {
  CellSet cells;
  for (; places != 0; places &= places - 1)
    cells.insert(rules.cells_in_order(unit)[std::countr_zero(places)]);
  return cells;
}

}  // namespace sudoku
