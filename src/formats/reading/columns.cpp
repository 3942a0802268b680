#include "formats/reading/columns.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

#include "formats/reading/characters.hpp"
#include "formats/reading/findings.hpp"

namespace sudoku::reading {
namespace {

/// The text of a row's three boxes.
using Boxes = std::array<std::string_view, 3>;

/// Where the three cells of a box stand.
struct Spacing {
  /// The spaces between the bar and the first cell.
  int margin = 0;
  /// From one cell to the next.
  int pitch = 1;
};

Boxes split_boxes(std::string_view text, bool has_left_bar) {
  if (has_left_bar) take_field(text, "|");
  return {take_field(text, "|"), take_field(text, "|"), take_field(text, "|")};
}

/// A row's nine cells, unless a digit stands between their places. Every box is as wide as the middle one,
/// but the outer ends may be trimmed or indented, so all is measured from the inner bars.
std::optional<std::string> cells_at(const Boxes& boxes, Spacing spacing) {
  std::string cells(9, empty_field);
  for (int box = 0; box < 3; ++box) {
    const int shift = box == 0 ? static_cast<int>(std::ssize(boxes[1]) - std::ssize(boxes[0])) : 0;
    for (int index = 0; index < std::ssize(boxes[box]); ++index) {
      if (boxes[box][index] == ' ') continue;
      const int offset = index + shift - spacing.margin;
      if (offset < 0 || offset % spacing.pitch != 0 || offset / spacing.pitch > 2) return std::nullopt;
      cells[box * 3 + offset / spacing.pitch] = boxes[box][index];
    }
  }
  return cells;
}

/// The spacing that fits every row. Several do only if columns are empty, and then it is the centred one.
std::optional<Spacing> spacing_of(std::span<const Boxes> rows) {
  constexpr int widest_box = 20;
  const int width = static_cast<int>(rows[0][1].size());
  if (width > widest_box) return std::nullopt;
  std::optional<Spacing> best;
  int least_imbalance = width;
  for (int pitch = 1; 2 * pitch < width; ++pitch) {
    const int spare = width - 2 * pitch - 1;
    for (int margin = 0; margin <= spare; ++margin) {
      const Spacing spacing{margin, pitch};
      const int imbalance = std::abs(spare - 2 * margin);
      const auto fits = [&](const Boxes& row) {
        return std::ssize(row[1]) == width && cells_at(row, spacing);
      };
      if (imbalance > least_imbalance || !std::ranges::all_of(rows, fits)) continue;
      best = imbalance < least_imbalance ? std::optional(spacing) : std::nullopt;
      least_imbalance = imbalance;
    }
  }
  return best;
}

/// Whether a box between two bars has another width than in the first row, as when spaces were squeezed out.
bool is_ragged(std::span<const Boxes> rows, int box) {
  return std::ranges::any_of(rows, [&](const Boxes& row) { return row[box].size() != rows[0][box].size(); });
}

}  // namespace

std::string boxes_in(std::string_view text) {
  if (count_in(text, "|!:") < 2) return {};
  std::string boxes;
  for (const char character : text) {
    const bool is_bar = is_in(character, "|!:");
    if (!is_bar || !boxes.ends_with('|')) boxes += is_bar ? '|' : character;
  }
  const int bars = count_in(boxes, "|");
  if (bars == 4)
    boxes = boxes.substr(boxes.find('|'), boxes.rfind('|') - boxes.find('|') + 1);  // less labels
  return bars >= 2 && bars <= 4 && is_all_in(boxes, clues | " |") ? boxes : std::string();
}

void place_by_columns(std::span<Row> rows) {
  std::vector<Row*> boxed;
  int with_blanks = 0;
  for (Row& row : rows) {
    if (row.boxes.empty()) continue;
    boxed.push_back(&row);
    const int digits = count_in(row.boxes, clues);
    with_blanks += digits > 0 && digits < 9 ? 1 : 0;
  }
  // Fewer are strays, or the padding of a grid that writes its blanks out.
  if (with_blanks == 0 || boxed.size() < 6) return;

  const int bars = count_in(boxed[0]->boxes, "|");
  if (std::ranges::any_of(boxed, [&](const Row* row) { return count_in(row->boxes, "|") != bars; })) return;
  const auto starts_with_bar = [](const Row* row) { return trimmed(row->boxes).starts_with('|'); };
  const auto ends_with_bar = [](const Row* row) { return trimmed(row->boxes).ends_with('|'); };
  const bool has_left_bar = bars > 2 && std::ranges::all_of(boxed, starts_with_bar);
  const bool has_right_bar = bars > (has_left_bar ? 3 : 2);
  if (has_right_bar && !std::ranges::all_of(boxed, ends_with_bar)) return;

  std::vector<Boxes> split;
  split.reserve(boxed.size());
  for (const Row* row : boxed) split.push_back(split_boxes(row->boxes, has_left_bar));
  if ((has_left_bar && is_ragged(split, 0)) || (has_right_bar && is_ragged(split, 2))) return;
  const auto spacing = spacing_of(split);
  for (std::size_t index = 0; spacing && index < boxed.size(); ++index) {
    Row& row = *boxed[index];
    row.kind = Row::Kind::cells;
    row.cells = cells_at(split[index], *spacing).value_or("");
    row.marks.clear();
    row.doubtful = row.counts_up = false;
  }
}

}  // namespace sudoku::reading
