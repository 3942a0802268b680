#include "formats/reading/json_saves.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "formats/reading/findings.hpp"
#include "json/json.hpp"

namespace sudoku::reading {
namespace {

/// f-puzzles gives each rule a key of its own, and add-ons bring more. So this lists what is not a rule.
constexpr std::string_view harmless_keys[]{"size",
                                           "grid",
                                           "title",
                                           "author",
                                           "ruleset",
                                           "solution",
                                           "text",
                                           "line",
                                           "circle",
                                           "rectangle",
                                           "disabledlogic",
                                           "truecandidatesoptions",
                                           "highlightConflicts"};

struct SavedCell {
  /// As `entry_from` takes it.
  char clue = '.';
  /// GNOME Sudoku: the row and the column, from 0.
  std::vector<int> position;
  /// f-puzzles: the region that replaces the box, from 0; -1 for none at all.
  std::optional<int> region;
  bool limits_candidates = false;
};

void transfer(Json& json, SavedCell& cell) {
  if (json.is_set("given") || json.is_set("fixed")) {
    int value = 0;
    if (json.is_set("value")) json.field("value", value);
    cell.clue = value >= 0 && value <= 9 ? static_cast<char>('0' + value) : unreadable_cell;
  }
  json.optional_field("position", cell.position);
  if (json.has("region")) cell.region = -1;
  if (json.is_set("region")) json.field("region", *cell.region);
  cell.limits_candidates = json.is_set("givenPencilMarks");
}

struct FPuzzle {
  int size = 0;
  std::vector<std::vector<SavedCell>> grid;
  std::optional<std::string> other_rule;
};

void transfer(Json& json, FPuzzle& puzzle) {
  json.field("size", puzzle.size);
  json.field("grid", puzzle.grid);
  for (const std::string& key : json.names()) {
    const bool harmless = std::ranges::find(harmless_keys, key) != std::end(harmless_keys);
    if (!harmless && json.is_set(key.c_str()) && !puzzle.other_rule) puzzle.other_rule = key;
  }
}

struct GnomeSave {
  std::vector<SavedCell> cells;
};

void transfer(Json& json, GnomeSave& save) { json.field("cells", save.cells); }

Entry entry_of(const FPuzzle& puzzle, std::int64_t line) {
  if (puzzle.size != 9) return refusal_of_rule(line, "size " + std::to_string(puzzle.size));
  if (puzzle.other_rule) return refusal_of_rule(line, *puzzle.other_rule);
  std::string cells;
  for (int row = 0; row < std::ssize(puzzle.grid); ++row) {
    for (int column = 0; column < std::ssize(puzzle.grid[row]); ++column) {
      const SavedCell& cell = puzzle.grid[row][column];
      if (cell.region && cell.region != row / 3 * 3 + column / 3) return refusal_of_rule(line, "region");
      if (cell.limits_candidates) return refusal_of_rule(line, "givenPencilMarks");
      cells += cell.clue;
    }
    cells += '\n';
  }
  return entry_from(line, cells);
}

std::optional<Entry> entry_of(const GnomeSave& save, std::int64_t line) {
  const auto on_board = [](int number) { return number >= 0 && number < 9; };
  std::string cells(81, empty_field);
  for (const SavedCell& cell : save.cells) {
    if (cell.position.size() != 2 || !std::ranges::all_of(cell.position, on_board)) return std::nullopt;
    char& place = cells[cell.position[0] * 9 + cell.position[1]];
    place = place == empty_field ? cell.clue : unreadable_cell;
  }
  return count_in(cells, clues) != 0 ? std::optional(entry_from(line, cells)) : std::nullopt;
}

}  // namespace

std::optional<Entry> read_json_save(std::string_view json, std::int64_t line) {
  if (const auto puzzle = from_json<FPuzzle>(json)) return entry_of(*puzzle, line);
  if (const auto save = from_json<GnomeSave>(json)) return entry_of(*save, line);
  return std::nullopt;
}

}  // namespace sudoku::reading
