#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

namespace sudoku {

/// A digit from 1 to 9. It converts to its number.
class Digit {
 public:
  constexpr Digit() = default;
  /// `value` must be 1 to 9.
  constexpr explicit Digit(int value) : value_(static_cast<std::uint8_t>(value)) {}
  constexpr operator int() const { return value_; }

 private:
  std::uint8_t value_ = 1;
};

/// Every digit, in order.
inline constexpr std::array all_digits{Digit(1), Digit(2), Digit(3), Digit(4), Digit(5),
                                       Digit(6), Digit(7), Digit(8), Digit(9)};

/// A set of digits. It iterates in rising order.
class DigitSet {
 public:
  /// Walks the members of a set.
  struct Iterator {
    unsigned bits;
    constexpr Digit operator*() const { return Digit(std::countr_zero(bits) + 1); }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr DigitSet() = default;
  /// The set of one digit.
  static constexpr DigitSet of(Digit digit) { return from_bits(1U << (digit - 1)); }
  /// The set of all nine digits.
  static constexpr DigitSet all() { return from_bits(0x1ff); }
  /// Bit 0 stands for the digit 1.
  static constexpr DigitSet from_bits(unsigned bits) {
    DigitSet set;
    set.bits_ = static_cast<std::uint16_t>(bits & 0x1ff);
    return set;
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool contains(Digit digit) const { return (bits_ & of(digit).bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// The lowest member of a set that is not empty.
  constexpr Digit first() const {
    assert(!empty());
    return *begin();
  }
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr void insert(Digit digit) { *this = *this | of(digit); }
  constexpr void erase(Digit digit) { *this = *this - of(digit); }

  constexpr bool operator==(const DigitSet&) const = default;
  friend constexpr DigitSet operator|(DigitSet a, DigitSet b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr DigitSet operator&(DigitSet a, DigitSet b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr DigitSet operator-(DigitSet a, DigitSet b) { return from_bits(a.bits_ & ~b.bits_); }

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace sudoku
