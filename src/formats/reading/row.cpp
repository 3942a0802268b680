#include "formats/reading/row.hpp"

#include "formats/reading/characters.hpp"
#include "formats/reading/findings.hpp"

namespace sudoku::reading {
namespace {

constexpr const char* separators = " \t|!:+=,;/()[]{}<>\"'";
constexpr int fewest_delimiters = 5;

Row of_kind(Row::Kind kind) { return {.kind = kind}; }

/// A line without a forum's or mail's markup, and without a comment at its end.
std::string without_markup(std::string_view text) {
  for (std::string_view rest = text; take_while(rest, " "), take_prefix(rest, ">");) text = rest;
  std::string bare;
  while (!text.empty() && !text.starts_with(" # ") && !text.starts_with("<-") && !text.starts_with("//")) {
    std::string_view rest = text;
    const bool opens_tag = take_prefix(rest, "[") || take_prefix(rest, "<");
    const std::string_view tag = opens_tag ? take_until(rest, "[]<>,") : "";
    if (!tag.empty() && (tag[0] == '/' || !is_in(tag[0], " .0123456789_*xX-")) &&
        (take_prefix(rest, "]") || take_prefix(rest, ">"))) {
      text = rest;
      continue;
    }
    if (text[0] != '`') bare += text[0];
    text.remove_prefix(1);
  }
  return bare;
}

/// Fields between `delimiters`, each one cell. In a frame, several digits are pencil marks.
Row read_fields(std::string_view text, const char* delimiter) {
  Row row = of_kind(Row::Kind::cells);
  bool has_words = false;
  for (int left = count_in(text, delimiter); left >= 0; --left) {
    const std::string_view field = trimmed(take_field(text, delimiter));
    const bool pencil_marks = *delimiter == '|' && field.size() > 1 && is_all_in(field, clues);
    row.cells += pencil_marks ? '.' : cell_in_field(field);
    has_words |= row.cells.back() == unreadable_cell && field.size() > 4;
  }
  const bool is_title = has_words && count_in(row.cells, decimal_digits) == 0 && row.cells[0] != empty_field;
  return is_title || unreadable_in(row.cells) > 2 ? Row{} : row;
}

/// Every cell between bars of its own, so that an empty frame is a blank.
Row read_frames(std::string_view text) {
  std::string framed(trimmed(text));
  if (count_in(framed, "|") > 10 && has(framed, ' ')) {
    for (std::size_t at = 0; (at = framed.find("||", at)) != framed.npos;) framed[at] = ' ';
  }
  std::string_view inner = trimmed(framed);
  if (count_in(inner, "|") != 8 && inner.ends_with('|')) {
    inner.remove_suffix(1);
    take_prefix(inner, "|");
  }
  return read_fields(inner, "|");
}

/// A group of candidates for each cell, perhaps with a forum's marker: `38`, `*38`.
Row read_pencil_marks(std::string_view text) {
  Row row = of_kind(Row::Kind::cells);
  bool has_marks = false;
  for (std::string_view group; !(group = take_word(text, separators)).empty();) {
    const int digits = count_in(group, clues);
    if (digits == 0 || group.size() > (digits > 1 ? digits + 1U : 1U) || count_in(group, ".0_") != 0)
      return {};
    row.cells += digits == 1 ? group[0] : '.';
    has_marks |= digits > 1;
  }
  return has_marks && row.cells.size() >= 7 ? row : Row{};
}

/// A character for each cell, however they are grouped.
Row read_characters(std::string_view text) {
  Row row = of_kind(Row::Kind::cells);
  for (const char character : text) {
    if (!is_in(character, separators))
      row.cells += is_in(character, cell_characters) ? character : unreadable_cell;
  }
  const int unreadable = unreadable_in(row.cells);
  if (unreadable > (row.cells.size() >= 9 ? 1 : 0)) return {};
  if (count_in(row.cells, decimal_digits) == 0) {
    const bool one_blank = is_uniform(row.cells);
    const bool could_be_row = one_blank && (row.cells.size() == 9 || is_in(row.cells[0], ".xX"));
    const bool has_dots = count_in(row.cells, ".xX") * 2 > static_cast<int>(row.cells.size());
    if (count_in(text, "+=") != 0 ? !has_dots : !could_be_row && !has_dots) return of_kind(Row::Kind::border);
  }
  const bool like_date = has(row.cells, '0') && count_in(row.cells, ".-") == 2;
  row.doubtful = like_date || count_in(text, "/(") != 0 || (has(text, ':') && !mentions(text, " : "));
  return row;
}

bool is_word(std::string_view group) {
  const int cells = count_in(group, cell_characters);
  const int others = static_cast<int>(group.size()) - cells;
  return others > 1 || (others == 1 && cells < 2);
}

/// The part of a line between a label before its cells and a remark after them.
std::string_view between_words(std::string_view text) {
  int cells = 0;
  std::string_view rest = text;
  for (std::string_view group; !(group = take_word(rest, separators)).empty();) {
    if (!is_word(group)) {
      cells += static_cast<int>(group.size());
    } else if (cells == 0) {
      text = rest;
    } else if (cells >= 9) {
      return text.substr(0, text.size() - rest.size() - group.size());
    }
  }
  return text;
}

Row read_cells(std::string_view text) {
  for (const char* delimiter : {"\t", ";", ","}) {
    if (count_in(text, delimiter) < fewest_delimiters) continue;
    // A row of an array literal has a comma after its bracket.
    if (count_in(text, "]})") != 0 && trimmed(text).ends_with(',')) text = trimmed(text, " \t,");
    if (Row row = read_fields(text, delimiter); row.kind == Row::Kind::cells) return row;
  }
  const std::string_view inner = between_words(text);
  Row row = count_in(inner, "|") >= 7 ? read_frames(inner) : Row{};
  if (row.kind == Row::Kind::text || unreadable_in(row.cells) > 1) row = read_pencil_marks(inner);
  if (row.kind == Row::Kind::text) row = read_characters(inner);
  if (inner.size() == text.size()) return row;
  row.doubtful = true;
  const bool stands = row.kind == Row::Kind::border ? count_in(inner, "-+=*") >= 9
                                                    : row.cells.size() == 9 || count_in(inner, "|") >= 2;
  return stands ? row : Row{};
}

}  // namespace

Row read_row(std::string_view text) {
  const std::string bare = without_markup(text);
  if (trimmed(bare).empty() && count_in(bare, "\t") < fewest_delimiters) return of_kind(Row::Kind::blank);

  // A chat puts its sender before the first row, and people number their rows.
  std::size_t colon = bare.size();
  while (colon > 0 && (bare[colon] != ':' || bare[colon - 1] == ' ' || bare[colon + 1] != ' ')) --colon;
  if (colon > 0) {
    Row row = read_cells({bare.data() + colon + 2, bare.size() - colon - 2});
    row.doubtful = true;
    if (row.cells.size() == 9 || row.cells.size() == 81) return row;
  }
  Row row = read_cells(bare);
  const std::string_view digits = trimmed(row.cells, " ?");
  row.counts_up = digits == clues || digits == "012345678";
  return row;
}

char cell_in_field(std::string_view field) {
  field = trimmed(field, " \"'=|[]{}()");
  if (field.size() == 3 && field.ends_with(".0")) field.remove_suffix(2);  // a number kept as a float
  if (field.empty() || field == "null" || field == "None") return empty_field;
  return field.size() == 1 && is_in(field[0], cell_characters) ? field[0] : unreadable_cell;
}

}  // namespace sudoku::reading
