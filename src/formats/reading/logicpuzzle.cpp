#include "formats/reading/logicpuzzle.hpp"

#include "formats/reading/characters.hpp"
#include "formats/reading/read_row.hpp"

namespace sudoku::reading {
namespace {

/// Removes a command's next `{argument}`, and returns what its braces hold.
std::string_view take_argument(std::string_view& text) {
  take_while(text, " \t");
  if (!take_prefix(text, "{")) return {};
  std::size_t size = 0;
  for (int depth = 1; size < text.size(); ++size) {
    depth += text[size] == '{' ? 1 : text[size] == '}' ? -1 : 0;
    if (depth == 0) break;
  }
  const std::string_view argument = text.substr(0, size);
  text.remove_prefix(size);
  take_prefix(text, "}");
  return argument;
}

/// Removes an argument, and returns it if it is 1 to 9; else 0.
unsigned take_coordinate(std::string_view& text) {
  const unsigned number = number_in(trimmed(take_argument(text))).value_or(0);
  return number <= 9 ? number : 0;
}

}  // namespace

bool LogicPuzzleForm::read(std::string_view text, std::int64_t line, Findings& findings) {
  if (!text.contains('\\')) return false;
  text = take_until(text, "%");
  bool taken = false;
  while (take_field(text, "\\"), !text.empty()) {
    const std::string_view command = take_while(text, letters);
    if (command == "begin" && line_ == 0) environment_ = take_argument(text);
    if (command == "end" && line_ != 0 && (environment_.empty() || take_argument(text) == environment_)) {
      finish(findings);
      taken = true;
    }
    if (command != "setrow" && command != "setcell" && command != "setcolumn") continue;
    if (line_ == 0) line_ = line;
    if (command == "setrow") set_row(text);
    if (command == "setcell") set_cell(text);
    unclear_ |= command == "setcolumn";
    taken = true;
  }
  return taken;
}

void LogicPuzzleForm::set_row(std::string_view& arguments) {
  const unsigned row = take_coordinate(arguments);
  std::string_view fields = take_argument(arguments);
  unclear_ |= row == 0 || !rows_[9 - row].empty();
  for (int left = count_in(fields, ","); left >= 0 && !unclear_; --left) {
    rows_[9 - row] += cell_in_field(take_field(fields, ","));
  }
}

void LogicPuzzleForm::set_cell(std::string_view& arguments) {
  const unsigned column = take_coordinate(arguments);
  const unsigned row = take_coordinate(arguments);
  unclear_ |= column == 0 || row == 0;
  if (unclear_) return;
  std::string& cells = rows_[9 - row];
  if (cells.empty()) cells.assign(9, '.');
  if (column <= cells.size()) cells[column - 1] = cell_in_field(take_argument(arguments));
}

void LogicPuzzleForm::finish(Findings& findings) {
  if (line_ == 0) return;
  std::string cells;
  for (const std::string& row : rows_) cells += (row.empty() ? std::string(9, '.') : row) + '\n';
  if (environment_ != "lpsudoku" && !environment_.empty()) {
    findings.add(refusal_of_rule(line_, environment_));
  } else {
    findings.add(unclear_ ? refusal_of(line_, Reason::unclear) : entry_from(line_, cells));
  }
  *this = {};
}

}  // namespace sudoku::reading
