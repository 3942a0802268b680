#include "formats/reading/html_table.hpp"

#include <algorithm>
#include <utility>

#include "formats/reading/characters.hpp"
#include "formats/reading/findings.hpp"
#include "formats/reading/read_row.hpp"

namespace sudoku::reading {
namespace {

/// Room for a few entities.
constexpr std::size_t longest_cell = 64;
constexpr std::size_t widest_row = 99;

}  // namespace

bool HtmlTables::read(std::string_view text, std::int64_t line, std::vector<Row>& rows) {
  if (place_ == Place::outside) {
    if (!text.contains('<') || !(mentions(text, "<table") || mentions(text, "<tr"))) return false;
    scanner_ = {};
  }
  line_has_text_ = false;
  const std::size_t rows_before = rows.size();
  for (std::size_t index = 0; index <= text.size(); ++index) {
    const char character = index < text.size() ? text[index] : ' ';
    const TagScanner::Event event = scanner_.read(character);
    if (event == TagScanner::Event::tag) take_tag(line, rows);
    if (event != TagScanner::Event::text || is_in(character, " \t")) continue;
    if (place_ == Place::cell && cell_.size() < longest_cell) cell_ += character;
    line_has_text_ |= place_ == Place::outside || place_ == Place::table;
  }
  line_has_text_ |= trimmed(without_entities(cell_)).size() > 1;
  const bool ended_a_row = std::any_of(rows.begin() + static_cast<std::ptrdiff_t>(rows_before), rows.end(),
                                       [](const Row& row) { return row.kind == Row::Kind::cells; });
  return ended_a_row || (!line_has_text_ && !trimmed(text).empty());
}

void HtmlTables::take_tag(std::int64_t line, std::vector<Row>& rows) {
  const std::string& tag = scanner_.tag();
  if (tag == "td" || tag == "th") {
    end_cell();
    if (row_.cells.empty()) row_.line = line;
    place_ = tag == "td" ? Place::cell : Place::heading;
  } else if (tag == "/td" || tag == "/th") {
    end_cell();
  } else if (tag == "tr" || tag == "/tr" || tag == "table" || tag == "/table") {
    end_row(rows);
    if (tag.ends_with("table")) {
      depth_ = std::clamp(depth_ + (tag == "table" ? 1 : -1), 0, 99);
      rows.push_back({.kind = Row::Kind::blank});
    }
    place_ = tag == "/table" && depth_ == 0 ? Place::outside : Place::table;
  }
}

void HtmlTables::end_cell() {
  if (place_ == Place::cell && row_.cells.size() < widest_row) {
    row_.cells += cell_in_field(without_entities(cell_));
    line_has_text_ |= row_.cells.back() == unreadable_cell;
  }
  cell_.clear();
  if (place_ != Place::outside) place_ = Place::table;
}

void HtmlTables::end_row(std::vector<Row>& rows) {
  end_cell();
  Row row = std::exchange(row_, {});
  const int size = static_cast<int>(row.cells.size());
  if (size < 3 || (size < 9 && unreadable_in(row.cells) != 0)) return;
  row.kind = unreadable_in(row.cells) > 2 ? Row::Kind::text : Row::Kind::cells;
  row.counts_up = counts_up(row.cells);
  // Nine empty cells may hold pictures or input fields.
  row.shape = {.rows = 1, .clues = std::max(count_in(row.cells, clues), size == 9 ? 2 : 0)};
  if (row.kind == Row::Kind::text && size != 9) return;
  rows.push_back(std::move(row));
}

}  // namespace sudoku::reading
