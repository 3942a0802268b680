#include "logic/finders.hpp"
#include "logic/finders/tuples.hpp"

namespace sudoku {
namespace {

/// The lines of a kind at a mask of numbers.
std::vector<Unit> lines_at(UnitKind kind, unsigned numbers) {
  std::vector<Unit> lines;
  for (; numbers != 0; numbers &= numbers - 1) {
    lines.push_back({kind, static_cast<std::uint8_t>(std::countr_zero(numbers))});
  }
  return lines;
}

void find_fish(const Grid& grid, Technique technique, int size, Findings& findings) {
  const Rules& rules = grid.rules();
  for (const Digit digit : rules.digits()) {
    const auto offer_each = [&](const Options& crossings, UnitKind base_kind, UnitKind cover_kind) {
      for (const Tuple tuple : Tuples(crossings, size)) {
        if (!disturbs(crossings, tuple)) continue;
        Fish fish{digit, lines_at(base_kind, tuple.items), lines_at(cover_kind, tuple.options)};
        fish.cells = grid.places(digit) & rules.cells_of(fish.base);
        auto removals = grid.candidates(rules.cells_of(fish.cover) - fish.cells, DigitSet::of(digit));
        findings.offer(removing(technique, std::move(removals), std::move(fish)));
      }
    };
    Options columns_by_row{};
    Options rows_by_column{};
    for (const Cell cell : grid.places(digit)) {
      columns_by_row[cell.row()] |= 1U << cell.column();
      rows_by_column[cell.column()] |= 1U << cell.row();
    }
    offer_each(columns_by_row, UnitKind::row, UnitKind::column);
    offer_each(rows_by_column, UnitKind::column, UnitKind::row);
  }
}

}  // namespace

void find_x_wing(const Grid& grid, Findings& findings) { find_fish(grid, Technique::x_wing, 2, findings); }

void find_swordfish(const Grid& grid, Findings& findings) {
  find_fish(grid, Technique::swordfish, 3, findings);
}

void find_jellyfish(const Grid& grid, Findings& findings) {
  find_fish(grid, Technique::jellyfish, 4, findings);
}

}  // namespace sudoku
