#include "logic/ladder.hpp"

#include <catch2/catch_test_macros.hpp>

#include "logic/proof_checker.hpp"
#include "logic/random_puzzles.hpp"
#include "sudoku/logic/grade.hpp"

using namespace sudoku;
using enum Technique;

namespace {

Puzzle puzzle_of(std::string_view line) { return *Puzzle::from(*board_from_line(line)); }

struct Rated {
  Technique technique;
  int type;
  int rating;
  Level level;
  std::string_view line;
};

/// Made by `random_puzzle`, and picked for their hardest steps.
constexpr Rated rated[]{
    {hidden_single, 0, 15, Level::easy,
     ".18..3......58......7....42...1...7...68....17...6....3..97.4...6.3............19"},
    {direct_pointing, 0, 17, Level::medium,
     ".....87....3.9....5......48.1.53...29.4.....16....2.....26....5....59.7....1....3"},
    {claiming, 0, 28, Level::medium,
     "...19.2.3..........67.3.81.6.....59..89.......7.62.4..1..4.87....8..........1...6"},
    {naked_pair, 0, 30, Level::hard,
     "..5.4........8..19......3..3..1....8.91.6..57......6....82.....5.29.....7...1..96"},
    {xyz_wing, 0, 44, Level::hard,
     ".....6.4..86.31....5.7.............7...1.468.2......1.79.6.......159....8.....2.4"},
    {unique_rectangle, 4, 45, Level::expert,
     "...3...........46.7.2.....1....8.93..4.5.....1.....7....9.4.8..32...765..75.9...."},
    {unique_loop, 2, 46, Level::expert,
     "3.........18...4.94..6......6..78.3.....519...8..2.5.789.........2..9..6.36..52.."},
    {bug, 1, 56, Level::expert,
     ".9..5...7.....9.5.4.1......2..9.1..4...........543..9..6.5.89..8..37.21........7."},
    {bug, 2, 57, Level::expert,
     ".....42...13.5..8.6...23..71...........63..71..2..8.6..........75.9.1.......7..14"},
    {bug, 4, 57, Level::expert,
     "78..2.......7....9..4.8...6.9........6...3.5.1....93.4.5...6.9....4..8..2..5...1."},
    {bug, 3, 58, Level::expert,
     "...87.1...7..5........327.59426....7..6....9...5.........4...6..8......1....15.2."},
    {remote_pair, 0, 66, Level::expert,
     "6....1.358..........3....24..93...6..1......7....7.....2..4351....1....6..7..6..."},
    {y_cycle, 0, 69, Level::expert,
     "..67...313...6...2..25..6...8.......4..3..........1.8.........98.56..71...12.35.."},
    {w_wing, 0, 71, Level::master,
     "1...7.3...67.8.2........6...8....4......31.5.79.6.....4.8.12....7......1...85...."},
    {aligned_triple_exclusion, 0, 75, Level::master,
     "5...6......87.....6.34..2..........3.4.3.1.5...6.7.1..9.....4....254....1....39.."},
    {nishio, 0, 78, Level::master,
     "2......5.85.2....467.4....81.......3......94....38....7.15.3....4.8...31.8...17.."},
    {cell_forcing_chain, 0, 84, Level::master,
     ".6...51.81...9..6.54..6....8...7.....9...68..4..5...2...4.....99....1..4.3..8.7.."},
    {dynamic_forcing_chain, 0, 88, Level::master,
     "..5.1..4...74....2.6..52..73.2.86...7.............1.5.59..2..1...6.7.8....8..9..."},
};

void check_step(const Puzzle& puzzle, const Grid& grid, const Step& step) {
  INFO(to_line(puzzle.givens()) << " " << name_of(step.technique));
  REQUIRE_NOTHROW(test::check_proof(grid, step));
  const auto is_true = [&](Candidate candidate) {
    return puzzle.solution()[candidate.cell] == candidate.digit;
  };
  REQUIRE(std::ranges::none_of(step.removals, is_true));
  if (step.is<Direct<Fish>>()) REQUIRE(std::ranges::none_of(step.as<Direct<Fish>>().ruled_out, is_true));
  if (step.is<Direct<Subset>>()) REQUIRE(std::ranges::none_of(step.as<Direct<Subset>>().ruled_out, is_true));
  REQUIRE(std::ranges::all_of(step.placements, is_true));
}

/// Checks every step of a puzzle's path, and that the quick rating is that of the path.
void check_path(const Puzzle& puzzle) {
  Grid grid(puzzle.givens());
  const Path path = solve_path(grid);
  Rating hardest;
  for (const Step& step : path.steps) {
    check_step(puzzle, grid, step);
    if (step.rating > hardest.rating) hardest = {step.rating, step.technique};
    grid.apply(step);
  }
  CHECK(path.solved);
  CHECK(grid.board() == puzzle.solution());
  CHECK(rate(Grid(puzzle.givens()), hardest.rating) == hardest);
  CHECK_FALSE(rate(Grid(puzzle.givens()), hardest.rating - 1));
}

/// The position in which a puzzle first needs a step of this rating.
Grid position_at(const Puzzle& puzzle, int rating) {
  Grid grid(puzzle.givens());
  for (const Step& step : solve_path(grid, rating - 1).steps) grid.apply(step);
  return grid;
}

}  // namespace

TEST_CASE("no step on the path of a random puzzle removes a true digit, and each proves itself") {
  for (int seed = 0; seed < 60; ++seed) check_path(test::random_puzzle(seed));
}

TEST_CASE("puzzles get the rating, level and technique of their hardest step") {
  for (const auto& [technique, type, rating, level, line] : rated) {
    INFO(line);
    const Puzzle puzzle = puzzle_of(line);
    CHECK(grade(puzzle) == Grade{rating, level, name_of(technique), false});
    const Step hardest = *next_step(position_at(puzzle, rating), Order::grading);
    CHECK((hardest.is<DeadlyPattern>() ? hardest.as<DeadlyPattern>().type() : 0) == type);
    check_path(puzzle);
  }
}

TEST_CASE("every step that is available is sound, and the easiest are among them") {
  for (const Rated& example : rated) {
    const Puzzle puzzle = puzzle_of(example.line);
    const Grid grid = position_at(puzzle, example.rating);
    const std::vector<Step> all =
        steps_up_to(grid, Order::grading, example.technique >= nishio ? top_rating : 84);
    for (const Step& step : all) check_step(puzzle, grid, step);
    const std::vector<Step> easiest = easiest_steps(grid, Order::grading);
    REQUIRE(easiest.at(0) == next_step(grid, Order::grading));
    for (const Step& step : easiest) {
      CHECK(step.rating == example.rating);
      CHECK(test::among(all, step));
    }
  }
}

TEST_CASE("a BUG is not found while a candidate outside the pattern remains") {
  for (const Rated& example : rated) {
    if (example.technique != bug) continue;
    const Grid grid = position_at(puzzle_of(example.line), example.rating);
    REQUIRE(next_step(grid, Order::grading)->technique == bug);
    // Emptying one cell again leaves it a single candidate, which no grave has.
    Board board = grid.board();
    board[(CellSet::all() - grid.empty_cells()).first()] = 0;
    Grid nearly(board);
    for (const Cell cell : grid.empty_cells()) {
      for (const Digit digit : DigitSet::all() - grid.candidates(cell)) nearly.remove({cell, digit});
    }
    CHECK(steps_of(nearly, bug).empty());
  }
}

TEST_CASE("a puzzle that needs nested chains is beyond the ladder") {
  // By Arto Inkala, 2012.
  const Puzzle puzzle =
      puzzle_of("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  CHECK(grade(puzzle) == Grade{top_rating, Level::master, "none", true});
  CHECK_FALSE(solve_path(Grid(puzzle.givens())).solved);
}

TEST_CASE("a full grid needs no step") {
  const Board solution = test::random_puzzle(1).solution();
  CHECK(grade(*Puzzle::from(solution)) == Grade{0, Level::easy, "none", false});
  CHECK_FALSE(next_step(Grid(solution), Order::grading));
}

TEST_CASE("the ladder ends on grids that are no puzzle") {
  CHECK_FALSE(rate(Grid(Board{}), 84));
  for (int seed = 0; seed < 20; ++seed) {
    Board board = test::random_puzzle(seed).givens();
    const Grid grid(board);
    const Cell cell = grid.empty_cells().first();
    board[cell] = (DigitSet::all() - grid.candidates(cell)).first();
    CHECK_FALSE(solve_path(Grid(board)).solved);
  }
}

TEST_CASE("Gentle takes 40 to 50 clues, and a choice of three easy cells all along the path") {
  int gentle = 0;
  int narrow = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const int clues = seed < 20 ? 36 + seed : 40;
    const Puzzle puzzle = test::random_puzzle(seed, clues);
    Grid grid(puzzle.givens());
    const Path path = solve_path(grid, 12);
    bool wide = true;
    for (const Step& step : path.steps) {
      CellSet choices;
      for (const Step& choice : steps_up_to(grid, Order::grading, 12))
        choices.insert(choice.placements[0].cell);
      wide &= choices.size() >= 3 || grid.empty_cells().size() <= 9;
      grid.apply(step);
    }
    const bool expected = path.solved && wide && clues >= 40 && clues <= 50;
    CHECK((grade(puzzle).level == Level::gentle) == expected);
    gentle += expected ? 1 : 0;
    narrow += path.solved && !wide ? 1 : 0;
  }
  CHECK(gentle > 0);
  CHECK(narrow > 0);
}
