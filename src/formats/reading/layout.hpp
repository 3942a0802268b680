#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "formats/reading/row.hpp"

namespace sudoku::reading {

/// Which nine of some rows, or of some columns, are the grid's.
struct Layout {
  std::size_t start = 0;
  /// Whether a spacer stands after the third and after the sixth.
  bool spaced = false;
  /// How much of what it takes could be something else. Of two layouts, the lower is read.
  int doubt = 0;

  /// Where the grid's row or column `number`, 0 to 8, stands.
  std::size_t at(int number) const { return start + number + (spaced ? number / 3 : 0); }
  /// The place after the last.
  std::size_t end() const { return at(8) + 1; }
};

/// How much a row speaks for there being a grid: 2 for a plain row of nine, 0 for a spacer or a scrap.
int weight_of(const Row& row);
/// Rows that weigh this much together are a grid, whole or broken.
inline constexpr int grid_weight = 6;

/// Whether a row could be an empty row of the grid, or just a rule or a spreadsheet's empty line.
bool is_spacer(const Row& row);
/// The first row from `from` on that comes after a gap, or the end.
std::size_t paragraph_end(std::span<const Row> rows, std::size_t from);

/// Whether nine cells are unlike the rows below them: spaced otherwise, or alone in repeating a digit.
bool may_be_title(const Row& row, std::span<const Row> below);
/// Whether the first row is a title of nine digits, such as a date, above a whole grid.
bool starts_with_title(std::span<const Row> rows);

/// The nine rows at the front that make a grid, if any do without a row of cells being left over.
std::optional<Layout> find_layout(std::span<const Row> rows);
/// The cells of those rows, for `entry_from`, without the labels and empty columns around them.
std::string cells_of(std::span<const Row> rows, const Layout& layout);

}  // namespace sudoku::reading
