#include "logic/finders.hpp"
#include "logic/tuples.hpp"

namespace sudoku {
namespace {

/// Lists the lines of a kind at a mask of numbers, and returns their cells.
CellSet add_lines(std::vector<Unit>& list, UnitKind kind, unsigned numbers) {
  CellSet cells;
  for (; numbers != 0; numbers &= numbers - 1) {
    list.push_back({kind, static_cast<std::uint8_t>(std::countr_zero(numbers))});
    cells = cells | cells_of(list.back());
  }
  return cells;
}

}  // namespace

void find_fish(const Grid& grid, Technique technique, Findings& findings) {
  const int size = technique == Technique::x_wing ? 2 : technique == Technique::swordfish ? 3 : 4;
  for (const Digit digit : all_digits) {
    std::array<Options, 2> lines{};
    for (const Cell cell : grid.places(digit)) {
      lines[0][cell.row()] |= 1U << cell.column();
      lines[1][cell.column()] |= 1U << cell.row();
    }
    for (int across = 0; across < 2; ++across) {
      for (const Tuple tuple : Tuples(lines[across], size)) {
        if (!disturbs(lines[across], tuple)) continue;
        Step step = step_of(technique);
        const CellSet base =
            add_lines(step.base, across == 0 ? UnitKind::row : UnitKind::column, tuple.items);
        const CellSet cover =
            add_lines(step.cover, across == 0 ? UnitKind::column : UnitKind::row, tuple.options);
        step.cells = listed(grid.places(digit) & base);
        step.digits = DigitSet::of(digit);
        add_candidates(step.removals, grid, cover - base, step.digits);
        findings.offer(step);
      }
    }
  }
}

}  // namespace sudoku
