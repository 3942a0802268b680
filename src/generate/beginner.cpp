#include "generate/beginner.hpp"

#include <bit>

#include "core/random.hpp"

#include "generate/solved_grid.hpp"

namespace sudoku {
namespace {

// Each cell's `unit_bits` and each unit's cells. Worked out once a puzzle: tables would cost download.
struct Geometry {
  std::array<std::uint32_t, 81> units_of;
  std::array<std::array<Cell, 9>, 27> cells_of;

  Geometry() {
    std::array<std::uint8_t, 27> sizes{};
    for (int index = 0; index < 81; ++index) {
      units_of[index] = unit_bits(Cell(index));
      for (std::uint32_t units = units_of[index]; units != 0; units &= units - 1) {
        const int unit = std::countr_zero(units);
        cells_of[unit][sizes[unit]++] = Cell(index);
      }
    }
  }
};

// A beginner at work on a puzzle, who finds the last empty cell of a unit and hidden singles.
class Beginner {
 public:
  Beginner(const Geometry& geometry, const Board& solution, const Board& givens, Level level)
      : geometry_(geometry), solution_(solution), scanned_units_(level == Level::gentle ? 9 : 27) {
    for (int cell = 0; cell < 81; ++cell) {
      if (givens[cell] != 0) fill(cell);
    }
  }

  // Whether play gets down to `goal` empty cells, whichever `spare` cells are overlooked for good.
  // Filling a cell never hides another single. So this holds just when, in whatever order the cells
  // are filled, more than `spare` of them are on offer until the goal is reached.
  bool reaches(int goal, int spare) {
    for (int cell = 0, idle = 0; empty_ > goal; cell = cell == 80 ? 0 : cell + 1) {
      if (++idle > 81) return false;
      if (states_[cell] != State::empty || !is_single(cell)) continue;
      if (spare > 0) {
        Beginner careless = *this;
        careless.states_[cell] = State::overlooked;
        if (!careless.reaches(goal, spare - 1)) return false;
      }
      fill(cell);
      idle = 0;
    }
    return true;
  }

  // Gentle's terms: three cells or more to choose from while over nine are empty.
  bool always_has_choice() { return reaches(9, 2); }

 private:
  enum class State : std::uint8_t { empty, overlooked, filled };

  void fill(int cell) {
    states_[cell] = State::filled;
    units_with_[solution_[cell]] |= geometry_.units_of[cell];
    --empty_;
  }

  bool is_single(int cell) const {
    for (std::uint32_t units = geometry_.units_of[cell]; units != 0; units &= units - 1) {
      const int unit = std::countr_zero(units);
      const std::uint32_t barred = unit < scanned_units_ ? units_with_[solution_[cell]] : 0;
      int places = 0;
      for (const Cell other : geometry_.cells_of[unit]) {
        places += static_cast<int>(states_[other] != State::filled) &
                  static_cast<int>((geometry_.units_of[other] & barred) == 0);
      }
      if (places == 1) return true;
    }
    return false;
  }

  const Geometry& geometry_;
  const Board& solution_;
  // Hidden singles are sought in this many units: the boxes, or all.
  int scanned_units_;
  int empty_ = 81;
  std::array<State, 81> states_{};
  std::array<std::uint32_t, 10> units_with_{};
};

}  // namespace

Puzzle generate_beginner(Level level, std::uint64_t seed) {
  const bool gentle = level == Level::gentle;
  const Geometry geometry;
  Random random = random_for(level, seed);
  while (true) {
    const Board solution = random_solved_grid(random);
    Board givens = solution;
    const auto show = [&](int cell, bool shown) {
      for (const int each : {cell, 80 - cell}) givens[each] = shown ? solution[each] : 0;
    };
    const auto beginner = [&] { return Beginner(geometry, solution, givens, level); };

    const auto pairs = random_pair_order(random);
    const int enough = (gentle ? 41 : 31) + random.below(5);
    int tried = 0;
    for (; tried < 41 && count_filled(givens) > enough; ++tried) {
      show(pairs[tried], false);
      if (!beginner().reaches(0, 0)) show(pairs[tried], true);
    }
    while (gentle && !beginner().always_has_choice()) show(pairs[--tried], true);
    if (count_filled(givens) <= (gentle ? 50 : 39)) return *Puzzle::from(givens);
  }
}

bool is_gentle_on_every_path(const Puzzle& puzzle) {
  const Geometry geometry;
  const Beginner beginner(geometry, puzzle.solution(), puzzle.givens(), Level::gentle);
  const int clues = count_filled(puzzle.givens());
  return clues >= 40 && clues <= 50 && Beginner(beginner).reaches(0, 0) &&
         Beginner(beginner).always_has_choice();
}

}  // namespace sudoku
