#include "formats/reading/grid.hpp"

#include "formats/reading/characters.hpp"
#include "formats/reading/layout.hpp"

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
    if (!is_spacer(row) || row.cells[0] == empty_field || has(used, row.cells[0])) continue;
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

}  // namespace

void GridForm::read(std::string_view text, std::int64_t line, Findings& findings) {
  Row row = read_row(text);
  const bool is_border = row.kind == Row::Kind::border;
  after_gap_ |= row.kind == Row::Kind::blank || (is_border && after_border_);
  after_border_ = is_border;

  if (row.kind == Row::Kind::text) return finish(findings);
  if (row.kind != Row::Kind::cells) {
    // Someone who is typing gets an answer at the blank line, without a wait for what follows.
    const auto layout = after_gap_ && rows_.size() == 9 ? find_layout(rows_) : std::nullopt;
    if (layout && layout->doubt == 0) settle_front(findings);
    return;
  }
  if (row.cells.size() > 40 && count_in(row.cells, clues) >= 17) {  // a whole grid, spread over one line
    finish(findings);
    return findings.add(entry_from(line, row.cells));
  }
  row.line = line;
  row.after_gap = after_gap_;
  after_gap_ = false;
  rows_.push_back(std::move(row));
  if (rows_.size() == most_rows) settle_front(findings);
}

void GridForm::finish(Findings& findings) {
  while (!rows_.empty()) settle_front(findings);
}

/// Takes one grid, one broken grid or one stray row from the front.
void GridForm::settle_front(Findings& findings) {
  // Of many scraps and spacers, only the last eight could be rows of a grid that follows.
  std::size_t scraps = 0;
  while (scraps < rows_.size() && weight_of(rows_[scraps]) == 0) ++scraps;
  if (scraps > 8) return drop(scraps - 8);

  drop_rules(rows_);
  if (const auto layout = find_layout(rows_)) {
    findings.add(entry_from(rows_[layout->start].line, cells_of(rows_, *layout)));
    return drop(layout->end());
  }
  if (weight_of(rows_[0]) == 0) return drop(1);

  const std::size_t extent = broken_extent(rows_);
  std::string cells;
  int weight = 0;
  for (std::size_t index = 0; index < extent; ++index) {
    (cells += rows_[index].cells) += '\n';
    weight += weight_of(rows_[index]);
  }
  if (weight >= grid_weight) findings.add(entry_from(rows_[0].line, cells));
  drop(extent);
}

void GridForm::drop(std::size_t count) {
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace sudoku::reading
