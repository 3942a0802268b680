#include "logic/finders.hpp"
#include "logic/finders/deadly_pattern.hpp"
#include "logic/finders/tuples.hpp"

namespace sudoku {
namespace {

/// A set of units, as bits numbered by `Unit::index`.
using UnitBits = std::uint32_t;
static_assert(max_units <= 32);

/// Walks the loops of cells that could all swap two digits: every unit that one meets holds both.
struct LoopSearch {
  const Grid& grid;
  Findings& findings;
  const std::array<UnitBits, max_cells>& units_of;
  DigitSet digits;
  CellSet usable;
  /// A loop has at most two cells in each row.
  std::array<Cell, 2 * max_size> loop;

  void report(int length) const {
    const Technique technique = length == 4 ? Technique::unique_rectangle : Technique::unique_loop;
    // Each two cells past a rectangle's add a tenth, until ten or more all rate 5.0.
    const int rating = length >= 10 ? 50 : base_rating(Technique::unique_rectangle) + (length - 4) / 2;
    if (!findings.wants(rating)) return;
    const auto cells = std::span(loop).first(length);
    DeadlyPattern pattern{DeadlyPattern::Loop{{cells.begin(), cells.end()}, digits}};
    for (const Cell cell : cells) {
      for (const Digit digit : grid.candidates(cell) - digits) pattern.extras.push_back({cell, digit});
    }
    offer_consequences(grid, technique, rating, pattern, findings);
  }

  /// The loop's cells take the two digits in turn. `same` and `other` are the units that hold each so far.
  void visit(Cell cell, int length, UnitBits same, UnitBits other, int extra_cells, DigitSet extra_digits) {
    if ((same & units_of[cell]) != 0) return;
    const DigitSet extra = grid.candidates(cell) - digits;
    extra_cells += extra.empty() ? 0 : 1;
    extra_digits = extra_digits | extra;
    if (extra_cells > 2 && bit_counts[extra_digits.bits()] > 1) return;
    same |= units_of[cell];
    loop[length++] = cell;
    if (same == other) {
      if (cell > loop[1] && grid.rules().sees(cell, loop[0])) report(length);
      return;
    }
    usable.erase(cell);
    const CellSet onward = usable & grid.rules().peers(cell);
    for (const Cell next : onward) visit(next, length, other, same, extra_cells, extra_digits);
    usable.insert(cell);
  }
};

}  // namespace

/// Unique rectangles and unique loops, in one search.
void find_unique_loops(const Grid& grid, Findings& findings) {
  std::array<UnitBits, max_cells> units_of{};
  for (const Cell cell : grid.empty_cells()) {
    for (const Unit unit : grid.rules().units_of(cell)) units_of[cell] |= UnitBits{1} << unit.index();
  }
  CellSet earlier;
  for (const Cell start : grid.cells_with(2)) {
    LoopSearch search{grid, findings, units_of, grid.candidates(start), grid.empty_cells() - earlier};
    for (const Digit digit : search.digits) search.usable = search.usable & grid.places(digit);
    if (search.usable.size() >= 4) search.visit(start, 0, 0, 0, 0, {});
    earlier.insert(start);
  }
}

}  // namespace sudoku
