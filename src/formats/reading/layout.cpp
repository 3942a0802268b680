#include "formats/reading/layout.hpp"

#include <algorithm>

#include "formats/reading/characters.hpp"
#include "formats/reading/findings.hpp"
#include "formats/reading/read_row.hpp"

namespace sudoku::reading {
namespace {

/// What most rows at the front are like.
struct Usual {
  std::size_t width = 9;
  /// Where every row has a label, a label is no reason for doubt.
  bool doubtful = false;
};

Usual usual_in(std::span<const Row> rows) {
  if (rows.size() > 14) rows = rows.first(14);
  Usual usual;
  int most = 0;
  for (const Row& row : rows) {
    int votes = row.cells.size() == 9 ? 1 : 0;
    for (const Row& other : rows) {
      if (other.cells.size() == row.cells.size() && other.doubtful == row.doubtful)
        votes += weight_of(other) * 2;
    }
    if (votes > most) {
      most = votes;
      usual = {row.cells.size(), row.doubtful};
    }
  }
  return usual;
}

/// 0 for a row that can only be part of a grid. Any other may be left out at a grid's edge.
int doubt_of(const Row& row, Usual usual) {
  if (row.cells.size() != usual.width) return 4;
  const bool unreadable = usual.width == 9 && row.cells.contains(unreadable_cell);
  if (unreadable || row.counts_up || row.doubtful != usual.doubtful) return 2;
  return is_spacer(row) ? 1 : 0;
}

/// Whether the rest of a grid's last paragraph is scraps, or else the start of the next grid.
bool can_end(std::span<const Row> rows, const Layout& layout, Usual usual) {
  const std::size_t last = paragraph_end(rows, layout.end());
  int certain = 0;
  int possible = 0;
  for (std::size_t index = layout.end(); index < last; ++index) {
    certain += doubt_of(rows[index], usual) == 0 ? 1 : 0;
    possible += doubt_of(rows[index], usual) <= 1 ? 1 : 0;
  }
  const bool next_title = last == layout.end() + 1 && last < rows.size() &&
                          may_be_title(rows[layout.end()], rows.subspan(layout.start, 9));
  if (next_title) return true;
  const bool in_bands = rows[layout.at(3)].after_gap && rows[layout.at(6)].after_gap;
  return certain == 0 || last - layout.end() >= 9 || (in_bands && possible == 3 && last < rows.size());
}

/// 0 for a column that can only be the grid's; more for one that is empty, a border, bullets or row labels.
int doubt_of_column(std::span<const Row> rows, const Layout& layout, std::size_t column) {
  std::string cells;
  for (int number = 0; number < 9; ++number) cells += rows[layout.at(number)].cells[column];
  if (is_all_in(cells, " ") || is_all_in(cells, "*")) return 1;
  bool bullets = column == 0 && is_uniform(cells);
  for (int number = 0; number < 9; ++number) bullets &= rows[layout.at(number)].bulleted;
  if (bullets) return 2;
  const bool ends_label = column == 1 && is_all_in(cells, ".") && doubt_of_column(rows, layout, 0) == 2;
  return ends_label || counts_up(cells) || is_all_in(cells, " #?") ? 2 : 0;
}

/// The nine columns of wider rows, if all the others can be left out.
std::optional<Layout> find_columns(std::span<const Row> rows, const Layout& layout) {
  const std::size_t width = rows[layout.start].cells.size();
  for (int number = 1; number < 9; ++number) {
    if (rows[layout.at(number)].cells.size() != width) return std::nullopt;
  }
  std::string doubts;
  int certain = 0;
  for (std::size_t column = 0; width > 9 && column < width; ++column) {
    doubts += static_cast<char>(doubt_of_column(rows, layout, column));
    certain += doubts.back() == 0 ? 1 : 0;
  }
  std::optional<Layout> best;
  for (std::size_t choice = 0; choice < doubts.size() * 2; ++choice) {
    Layout columns{choice / 2, choice % 2 == 1};
    if (columns.end() > width) continue;
    int left_out = certain;
    for (int number = 0; number < 9; ++number) {
      columns.doubt += doubts[columns.at(number)];
      left_out -= doubts[columns.at(number)] == 0 ? 1 : 0;
    }
    if (left_out == 0 && (!best || columns.doubt < best->doubt)) best = columns;
  }
  return best;
}

}  // namespace

bool is_spacer(const Row& row) { return is_in(row.cells[0], " -*_") && is_uniform(row.cells); }

int weight_of(const Row& row) {
  if (row.cells.size() < 6 || is_spacer(row)) return 0;
  return (row.cells.size() == 9 ? 1 : 0) + (row.doubtful ? 0 : 1);
}

std::size_t paragraph_end(std::span<const Row> rows, std::size_t from) {
  while (from < rows.size() && !rows[from].after_gap) ++from;
  return from;
}

bool may_be_title(const Row& row, std::span<const Row> below) {
  const auto differs = [&](const Row& other) { return other.spacing != row.spacing; };
  const auto repeats = [](const Row& other) { return repeats_a_clue(other.cells); };
  return row.cells.size() == 9 && !is_spacer(row) &&
         (std::ranges::all_of(below, differs) || (repeats(row) && std::ranges::none_of(below, repeats)));
}

bool starts_with_title(std::span<const Row> rows) {
  if (rows.size() < 10) return false;
  const auto grid = rows.subspan(1, 9);
  const auto is_row = [](const Row& row) { return row.cells.size() == 9; };
  if (!std::ranges::all_of(grid, is_row) || !may_be_title(rows[0], grid)) return false;
  // The tenth row must end the grid. If it starts the next one, the first is a row after all.
  if (rows.size() == 10 || !is_row(rows[10]) || may_be_title(rows[10], grid)) return true;
  return rows[10].after_gap && !rows[9].after_gap;
}

std::optional<Layout> find_layout(std::span<const Row> rows) {
  // Far from the front, too few of the rows that follow are known.
  constexpr std::size_t latest_start = 12;
  if (rows.size() < 9) return std::nullopt;
  const Usual usual = usual_in(rows);
  std::optional<Layout> best;
  for (std::size_t start = 0; start < rows.size(); ++start) {
    for (const bool spaced : {false, true}) {
      Layout layout{start, spaced};
      if (layout.end() > rows.size() || !can_end(rows, layout, usual)) continue;
      if (spaced && !(is_spacer(rows[start + 3]) && is_spacer(rows[start + 7]))) continue;
      int weight = 0;
      bool regular = true;
      for (int number = 0; number < 9; ++number) {
        const Row& row = rows[layout.at(number)];
        layout.doubt += doubt_of(row, usual);
        weight += weight_of(row);
        regular &= row.cells.size() == 9;
      }
      if (weight >= (regular ? 2 : grid_weight) && (!best || layout.doubt < best->doubt)) best = layout;
    }
    if (doubt_of(rows[start], usual) == 0) break;
    if (start == latest_start && weight_of(rows[0]) == 0) return std::nullopt;
  }
  return best;
}

std::string cells_of(std::span<const Row> rows, const Layout& layout) {
  const std::optional<Layout> columns = find_columns(rows, layout);
  std::string cells;
  for (int number = 0; number < 9; ++number) {
    const std::string& row = rows[layout.at(number)].cells;
    if (!columns) cells += row;
    for (int column = 0; columns && column < 9; ++column) cells += row[columns->at(column)];
    cells += '\n';
  }
  return cells;
}

}  // namespace sudoku::reading
