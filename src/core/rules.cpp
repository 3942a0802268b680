#include "core/rules.hpp"

namespace sudoku {
namespace {

CellSet corner_of(int size) {
  CellSet cells;
  for (const Cell cell : all_cells) {
    if (cell.row() < size && cell.column() < size) cells.insert(cell);
  }
  return cells;
}

DigitSet digits_up_to(int size) { return DigitSet::from_bits((1U << size) - 1); }

bool regions_are_even(const Regions& regions, int size) {
  std::array<int, max_size> counts{};
  for (const Cell cell : corner_of(size)) {
    if (regions[cell] >= size || ++counts[regions[cell]] > size) return false;
  }
  return true;
}

bool cages_make_sense(std::span<const Cage> cages, int size) {
  CellSet free = corner_of(size);
  for (const Cage& cage : cages) {
    if (cage.cells.empty() || !(cage.cells - free).empty()) return false;
    if (!can_reach_sum(cage, {}, digits_up_to(size))) return false;
    free = free - cage.cells;
  }
  return true;
}

}  // namespace

Rules::Tables::Tables(Description described)
    : description(std::move(described)),
      classic(description.size == max_size && !description.diagonals && !description.regions &&
              description.cages.empty()),
      cells(corner_of(description.size)),
      digits(digits_up_to(description.size)) {
  const int size = description.size;
  const int height = box_height_of(size);
  for (const Cell cell : cells) {
    const auto join = [&](UnitKind kind, int number) {
      const Unit unit{kind, static_cast<std::uint8_t>(number)};
      units_of[cell].add(unit);
      cells_of[unit.index()].insert(cell);
      in_order[unit.index()].add(cell);
    };
    const int box = cell.row() / height * height + cell.column() / (size / height);
    join(UnitKind::box, description.regions ? (*description.regions)[cell] : box);
    join(UnitKind::row, cell.row());
    join(UnitKind::column, cell.column());
    if (description.diagonals && cell.row() == cell.column()) join(UnitKind::diagonal, 0);
    if (description.diagonals && cell.row() + cell.column() == size - 1) join(UnitKind::diagonal, 1);
  }

  const auto make_peers = [&](CellSet group) {
    for (const Cell cell : group) peers[cell] = (peers[cell] | group) - CellSet::of(cell);
  };
  for (int index = 0; index < max_units; ++index) {
    if (!cells_of[index].empty()) units.add(Unit::at(index));
    make_peers(cells_of[index]);
  }
  for (const Cage& cage : description.cages) make_peers(cage.cells);
}

const Rules& Rules::classic() {
  // These tables outlast every copy, which therefore need not be counted.
  static const Tables tables{Description{}};
  static const Rules rules(tables);
  return rules;
}

std::optional<Rules> Rules::from(Description description) {
  const int size = description.size;
  if (size != 4 && size != 6 && size != max_size) return std::nullopt;
  if (description.regions && !regions_are_even(*description.regions, size)) return std::nullopt;
  if (!cages_make_sense(description.cages, size)) return std::nullopt;
  return Rules(std::move(description));
}

CellSet Rules::cells_of(std::span<const Unit> some) const {
  CellSet united;
  for (const Unit unit : some) united = united | cells_of(unit);
  return united;
}

std::optional<Unit> Rules::shared_unit(CellSet some) const {
  for (const Unit unit : units_of(some.first())) {
    if (cells_of(unit).contains_all(some)) return unit;
  }
  return std::nullopt;
}

CellSet Rules::common_peers(CellSet some) const {
  CellSet common = cells();
  for (const Cell cell : some) common = common & peers(cell);
  return common;
}

DigitSet Rules::unseen_digits(const Board& board, Cell cell) const {
  DigitSet unseen = digits();
  for (const Cell peer : peers(cell)) {
    if (board[peer] != 0) unseen.erase(Digit(board[peer]));
  }
  return unseen;
}

CellSet Rules::clashes(const Board& board, Cell cell) const {
  CellSet same;
  if (board[cell] == 0) return same;
  for (const Cell peer : peers(cell)) {
    if (board[peer] == board[cell]) same.insert(peer);
  }
  return same;
}

CellSet Rules::clashes(const Board& board) const {
  std::array<CellSet, max_size + 1> holding;
  for (const Cell cell : cells()) holding[board[cell]].insert(cell);
  const CellSet filled = cells() - holding[0];
  CellSet clashing;
  for (const Cell cell : filled) clashing = clashing | (peers(cell) & holding[board[cell]]);
  for (const Cage& cage : cages()) {
    if (!can_reach_sum(cage, board, digits())) clashing = clashing | (cage.cells & filled);
  }
  return clashing;
}

bool can_reach_sum(const Cage& cage, const Board& board, DigitSet digits) {
  int missing = cage.sum;
  int empty = 0;
  for (const Cell cell : cage.cells) {
    missing -= board[cell];
    if (board[cell] == 0) {
      ++empty;
    } else {
      digits.erase(Digit(board[cell]));
    }
  }
  const int choices = digits.size();
  int least = 0;
  int most = 0;
  for (int place = 0; const Digit digit : digits) {
    if (place < empty) least += digit;
    if (place >= choices - empty) most += digit;
    ++place;
  }
  return empty <= choices && least <= missing && missing <= most;
}

}  // namespace sudoku
