#include "core/packed_grid.hpp"

#include <algorithm>
#include <bit>

namespace sudoku {
namespace {

using Lanes = PackedGrid::Lanes;
using Stack = PackedGrid::Stack;

constexpr int field_width = 10;
constexpr std::uint32_t field_mask = (1U << field_width) - 1;
// The lowest bit, the guard bit and the nine digit bits of each of a lane's three fields.
constexpr std::uint32_t ones = 1U | 1U << field_width | 1U << 2 * field_width;
constexpr std::uint32_t guards = ones << 9;
constexpr std::uint32_t digit_bits = guards - ones;
constexpr Lanes column_of_lane{0, 1, 2, 0};

constexpr int next(int third) { return third == 2 ? 0 : third + 1; }
constexpr int previous(int third) { return third == 0 ? 2 : third - 1; }

// Each gives a cell what its neighbour holds, going round the three columns or the three bands.
// The last two leave rubbish in a lane's top two bits.
Lanes next_column(Lanes cells) { return __builtin_shufflevector(cells, cells, 1, 2, 0, 1); }
Lanes previous_column(Lanes cells) { return __builtin_shufflevector(cells, cells, 2, 0, 1, 2); }
Lanes next_band(Lanes cells) { return cells >> field_width | cells << 2 * field_width; }
Lanes previous_band(Lanes cells) { return cells >> 2 * field_width | cells << field_width; }

Lanes other_columns(Lanes cells) { return next_column(cells) | previous_column(cells); }

bool any(Lanes bits) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bits);
  return (halves[0] | halves[1]) != 0;
}

// The guard bit of each field that is not empty.
Lanes guard_if_any(Lanes cells) { return (cells + digit_bits) & guards; }

// All nine digits in each field that is not empty.
Lanes all_if_any(Lanes cells) {
  const Lanes guard = guard_if_any(cells);
  return guard - (guard >> 9);
}

// No field may be empty.
Lanes without_lowest(Lanes cells) { return cells & (cells - ones); }

// Locked candidates. A digit takes a different row in each of a band's boxes, so it can be in `row`
// of one box only if the other two boxes can share out the other two rows.
Lanes allowed_in_row(int row, const Stack& second_box_rows, const Stack& third_box_rows) {
  return (second_box_rows[next(row)] & third_box_rows[previous(row)]) |
         (second_box_rows[previous(row)] & third_box_rows[next(row)]);
}

// The same for the columns of a stack, given the digits that each column of each box can hold.
Lanes allowed_in_columns(Lanes box_columns) {
  const Lanes second = next_band(box_columns);
  const Lanes third = previous_band(box_columns);
  return next_column((second & next_column(third)) | (next_column(second) & third));
}

// Narrows a stack by its columns and by the singles of its boxes, and sets a bit of `broken` at a
// contradiction. Singles of rows and columns need no rule: locked candidates turn them into these.
void narrow(Stack& cells, Lanes& broken) {
  Lanes box_columns = cells[0] | cells[1] | cells[2];
  const Lanes twice_in_column = (cells[0] & cells[1]) | ((cells[0] | cells[1]) & cells[2]);
  const Lanes allowed = allowed_in_columns(box_columns);
  box_columns &= allowed;
  const Lanes elsewhere = other_columns(box_columns);
  const Lanes once_in_box = box_columns & ~(twice_in_column | elsewhere);
  broken |= (box_columns | elsewhere) ^ digit_bits;

  Stack singles;
  for (int row = 0; row < 3; ++row) {
    const Lanes hidden = cells[row] & once_in_box;
    cells[row] = (cells[row] & allowed & ~all_if_any(hidden)) | hidden;
    // An empty cell borrows from its guard bit. Of two hidden singles in one cell, the higher remains.
    const Lanes less_one = cells[row] - ones;
    broken |= less_one & (hidden | guards);
    singles[row] = cells[row] & ~all_if_any(cells[row] & less_one);
  }
  const Lanes taken = other_columns(singles[0] | singles[1] | singles[2]);
  for (int row = 0; row < 3; ++row) cells[row] &= ~(taken | singles[next(row)] | singles[previous(row)]);
}

}  // namespace

PackedGrid::PackedGrid(const Board& board) {
  for (int stack = 0; stack < 3; ++stack) {
    for (int row = 0; row < 3; ++row) {
      std::array<std::uint32_t, 3> columns{};
      for (int column = 0; column < 3; ++column) {
        for (int band = 0; band < 3; ++band) {
          const int digit = board[band * 27 + row * 9 + stack * 3 + column];
          columns[column] |= (1U << digit >> 1) << band * field_width;
        }
      }
      const Lanes clues{columns[0], columns[1], columns[2], columns[0]};
      stacks_[stack][row] = clues | (all_if_any(clues) ^ digit_bits);
    }
  }
}

DigitSet PackedGrid::candidates(Cell cell) const {
  const std::uint32_t lane = stacks_[cell.column() / 3][cell.row() % 3][cell.column() % 3];
  return DigitSet::from_bits(lane >> cell.row() / 3 * field_width);
}

void PackedGrid::remove(Cell cell, DigitSet digits) {
  const auto lanes = std::bit_cast<Lanes>(column_of_lane == static_cast<std::uint32_t>(cell.column() % 3));
  stacks_[cell.column() / 3][cell.row() % 3] &= ~(lanes & (digits.bits() << cell.row() / 3 * field_width));
}

bool PackedGrid::propagate() {
  while (true) {
    std::array<Stack, 3> box_rows;
    for (int stack = 0; stack < 3; ++stack) {
      for (int row = 0; row < 3; ++row) {
        box_rows[stack][row] = stacks_[stack][row] | other_columns(stacks_[stack][row]);
      }
    }
    Lanes broken{};
    Lanes removed{};
    for (int stack = 0; stack < 3; ++stack) {
      Stack cells;
      for (int row = 0; row < 3; ++row) {
        cells[row] =
            stacks_[stack][row] & allowed_in_row(row, box_rows[next(stack)], box_rows[previous(stack)]);
      }
      narrow(cells, broken);
      for (int row = 0; row < 3; ++row) removed |= stacks_[stack][row] ^ cells[row];
      stacks_[stack] = cells;
    }
    if (any(broken)) return false;
    if (!any(removed)) return true;
  }
}

std::optional<Cell> PackedGrid::busiest_pair_cell() const {
  // Here the fields hold sums. An open cell counts 1, or 2 if it has just two candidates.
  std::array<Stack, 3> pairs;
  Stack in_box_row{};
  Stack in_box_column{};
  for (int stack = 0; stack < 3; ++stack) {
    for (int row = 0; row < 3; ++row) {
      const Lanes rest = without_lowest(stacks_[stack][row]);
      const Lanes open = guard_if_any(rest);
      pairs[stack][row] = open & ~guard_if_any(without_lowest(rest | guards) & digit_bits);
      const Lanes weight = (open >> 9) + (pairs[stack][row] >> 9);
      in_box_row[row] += weight;
      in_box_column[stack] += weight;
    }
  }

  // A key is a cell's sum above its number. Keys fit 15 bits, and SSE2 has a maximum for that size.
  using Keys = std::int16_t __attribute__((vector_size(16)));
  const auto across = [](Lanes sums) { return sums + next_column(sums) + previous_column(sums); };
  Keys best{};
  for (int stack = 0; stack < 3; ++stack) {
    const Lanes part = in_box_column[stack];
    const Lanes in_box_and_column = across(part) + part + next_band(part) + previous_band(part);
    for (int row = 0; row < 3; ++row) {
      Lanes sums = (in_box_and_column + across(in_box_row[row])) & all_if_any(pairs[stack][row] >> 9);
      for (int band = 0; band < 3; ++band, sums >>= field_width) {
        const std::uint32_t first_cell = band * 27 + row * 9 + stack * 3;
        const auto keys = std::bit_cast<Keys>((sums & field_mask) << 7 | (column_of_lane + first_cell));
        best = keys > best ? keys : best;
      }
    }
  }
  const auto keys = std::bit_cast<Lanes>(best);
  const std::uint32_t key = std::max({keys[0], keys[1], keys[2]});
  return key >> 7 != 0 ? std::optional(Cell(static_cast<int>(key & 127))) : std::nullopt;
}

bool PackedGrid::solved() const {
  Lanes open{};
  for (const Stack& stack : stacks_) {
    for (const Lanes cells : stack) open |= without_lowest(cells);
  }
  return !any(open);
}

}  // namespace sudoku
