#include "formats/reading/grid.hpp"

#include <utility>

#include "formats/reading/characters.hpp"
#include "formats/reading/columns.hpp"
#include "formats/reading/layout.hpp"
#include "formats/reading/marked_cells.hpp"

namespace sudoku::reading {
namespace {

/// Room for what may stand before a grid, the grid with its spacers, and the next grid.
constexpr std::size_t most_rows = 32;

/// Drops rows of dashes, stars or underscores, unless the other rows use that character for a blank.
void drop_rules(std::vector<Row>& rows) {
  std::string used;
  for (const Row& row : rows) {
    if (!is_spacer(row)) used += row.cells;
  }
  for (std::size_t index = rows.size(); index-- > 0 && !used.empty();) {
    const Row& row = rows[index];
    if (!is_spacer(row) || row.cells[0] == empty_field || used.contains(row.cells[0])) continue;
    if (index + 1 < rows.size()) rows[index + 1].after_gap |= row.after_gap;
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

/// How many rows at the front belong to one broken grid: whole paragraphs, while they fit.
std::size_t broken_extent(std::span<const Row> rows) {
  std::size_t extent = paragraph_end(rows, 1);
  while (extent < rows.size()) {
    const std::size_t next = paragraph_end(rows, extent + 1);
    if (next > 10 || next - extent >= 8) break;
    extent = next;
  }
  while (weight_of(rows[extent - 1]) == 0) --extent;
  return extent;
}

/// Whether a row holds so much that it must be a whole grid, or the start of one, spread along a line.
bool is_spread_grid(const Row& row) { return row.cells.size() >= 20 && count_in(row.cells, clues) >= 4; }

/// How many rows at the front are the 81 cells of one such line that was wrapped; 0 if they are not.
std::size_t wrapped_extent(std::span<const Row> rows) {
  std::size_t cells = 0;
  std::size_t extent = 0;
  for (; extent < rows.size() && cells < 81; ++extent) {
    if (extent > 0 && (rows[extent].after_gap || !is_spread_grid(rows[extent - 1]))) return 0;
    cells += rows[extent].cells.size();
  }
  // Three grids side by side also have 81 cells in three rows, but they go on.
  const bool goes_on = extent < rows.size() && !rows[extent].after_gap && cells == extent * 27;
  return cells == 81 && !goes_on ? extent : 0;
}

}  // namespace

void GridForm::read(Row row, Findings& findings) {
  const bool is_filler = row.boxes.empty() && (row.kind == Row::Kind::blank || row.kind == Row::Kind::border);
  if (row.boxes.empty() && (!is_filler || boxed_.empty())) {
    release_boxed(findings);
    return take(std::move(row), findings);
  }
  const bool is_gap = is_filler && (row.kind == Row::Kind::blank || boxed_.back().boxes.empty());
  boxed_rows_ += is_filler ? 0 : 1;
  boxed_.push_back(std::move(row));
  const bool between_grids = boxed_rows_ % 9 == 0 && (is_gap || boxed_.size() >= most_rows);
  if (between_grids || boxed_.size() >= 4 * most_rows) release_boxed(findings);
}

void GridForm::finish(Findings& findings) {
  release_boxed(findings);
  settle_all(findings);
  watch_.finish(findings);
}

void GridForm::release_boxed(Findings& findings) {
  if (boxed_.empty()) return;
  place_by_columns(boxed_);
  for (Row& row : boxed_) take(std::move(row), findings);
  boxed_.clear();
  boxed_rows_ = 0;
}

void GridForm::take(Row row, Findings& findings) {
  const bool is_border = row.kind == Row::Kind::border;
  after_gap_ |= row.kind == Row::Kind::blank || (is_border && after_border_);
  after_border_ = is_border;

  if (is_border || row.kind == Row::Kind::blank) {
    // Someone who is typing gets an answer at the blank line, without a wait for what follows.
    const bool has_nine = after_gap_ && rows_.size() == 9;
    const auto layout =
        has_nine && !may_be_title(rows_[0], std::span(rows_).subspan(1)) ? find_layout(rows_) : std::nullopt;
    if (layout && layout->doubt == 0) settle_front(findings);
    return;
  }
  row.after_gap = std::exchange(after_gap_, false);
  if (row.kind == Row::Kind::text) {
    settle_all(findings);
    return watch_.pass_over(row.shape, row.line, row.after_gap, findings);
  }
  if (row.cells.size() > 72 && count_in(row.cells, clues) >= fewest_clues) {  // a whole grid on one line
    settle_all(findings);
    return add(entry_from(row.line, row.cells), 0, findings);
  }
  rows_.push_back(std::move(row));
  if (rows_.size() == most_rows) settle_front(findings);
}

void GridForm::settle_all(Findings& findings) {
  while (!rows_.empty()) settle_front(findings);
}

/// Takes one grid, one broken grid or one stray row from the front.
void GridForm::settle_front(Findings& findings) {
  // Of many scraps and spacers, only the last eight could be rows of a grid that follows.
  std::size_t scraps = 0;
  while (scraps < rows_.size() && weight_of(rows_[scraps]) == 0) ++scraps;
  if (scraps > 8) return pass_over(scraps - 8, findings);

  drop_rules(rows_);
  if (starts_with_title(rows_)) pass_over(1, findings);
  if (auto layout = find_layout(rows_)) {
    pass_over(std::exchange(layout->start, 0), findings);
    blank_lone_notes(std::span(rows_).first(layout->end()));
    return add(entry_from(rows_[0].line, cells_of(rows_, *layout)), layout->end(), findings);
  }
  if (weight_of(rows_[0]) == 0) return pass_over(1, findings);

  const std::size_t wrapped = wrapped_extent(rows_);
  const std::size_t extent = wrapped != 0 ? wrapped : broken_extent(rows_);
  std::string cells;
  int weight = 0;
  bool is_spread = false;
  for (const Row& row : std::span(rows_).first(extent)) {
    cells += row.cells;
    if (wrapped == 0 && extent > 1) cells += '\n';
    weight += weight_of(row);
    is_spread |= is_spread_grid(row);
  }
  const bool holds_a_grid = is_spread && cells.size() > 40 && count_in(cells, clues) >= fewest_clues;
  if (weight < grid_weight && !holds_a_grid) return pass_over(extent, findings);
  add(entry_from(rows_[0].line, cells), extent, findings);
}

/// Hands over what the first `rows` rows made.
void GridForm::add(const Entry& entry, std::size_t rows, Findings& findings) {
  watch_.finish(findings);
  findings.add(entry);
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(rows));
}

void GridForm::pass_over(std::size_t rows, Findings& findings) {
  for (const Row& row : std::span(rows_).first(rows)) {
    if (!is_spacer(row) || row.shape.clues != 0)
      watch_.pass_over(row.shape, row.line, row.after_gap, findings);
  }
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(rows));
}

}  // namespace sudoku::reading
