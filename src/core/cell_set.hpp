#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "sudoku/core/cell.hpp"

namespace sudoku {

/// A set of cells. It iterates in rising order.
class CellSet {
 public:
  constexpr CellSet() = default;
  /// The set of one cell.
  static constexpr CellSet of(Cell cell) {
    const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
    return cell < 64 ? CellSet(bit, 0) : CellSet(0, bit);
  }
  /// The set of all 81 cells.
  static constexpr CellSet all() { return {~std::uint64_t{0}, 0x1ffff}; }

  constexpr bool contains(Cell cell) const { return (((cell < 64 ? low_ : high_) >> (cell & 63)) & 1) != 0; }
  constexpr bool contains_all(CellSet other) const { return (other - *this).empty(); }
  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  /// The lowest member of a set that is not empty.
  constexpr Cell first() const {
    assert(!empty());
    return Cell(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
  }

  constexpr void insert(Cell cell) { *this = *this | of(cell); }
  constexpr void erase(Cell cell) { *this = *this - of(cell); }

  constexpr bool operator==(const CellSet&) const = default;
  friend constexpr CellSet operator|(CellSet a, CellSet b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
  friend constexpr CellSet operator&(CellSet a, CellSet b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
  friend constexpr CellSet operator-(CellSet a, CellSet b) { return {a.low_ & ~b.low_, a.high_ & ~b.high_}; }

  // A set is its own iterator: stepping drops the lowest member.
  constexpr CellSet begin() const { return *this; }
  constexpr CellSet end() const { return {}; }
  constexpr Cell operator*() const { return first(); }
  constexpr void operator++() {
    if (low_ != 0) {
      low_ &= low_ - 1;
    } else {
      high_ &= high_ - 1;
    }
  }

 private:
  constexpr CellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace sudoku
