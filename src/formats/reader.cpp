#include "formats/reader.hpp"

#include "formats/reading/characters.hpp"
#include "formats/reading/line.hpp"

namespace sudoku {

using namespace reading;

Reader::Reader(const ReaderOptions& options) : options_(options) {}

Reader::~Reader() = default;

std::span<const Entry> Reader::feed(std::string_view bytes) {
  output_.entries.clear();
  bytes_ += static_cast<std::int64_t>(bytes.size());
  if (options_.max_bytes != 0 && bytes_ > options_.max_bytes) stop(Limit::bytes, options_.max_bytes);
  while (!stopped_ && decoder_.next(bytes)) read_text();
  return output_.entries;
}

std::span<const Entry> Reader::finish() {
  output_.entries.clear();
  if (stopped_) return {};
  if (decoder_.finish() || inside_line_) read_text();
  opensudoku_.finish(from_line_);
  json_.finish(from_line_);
  end_grids();
  if (entries_ == 0) pass_on({.fault = Fault{}}, false);
  return output_.entries;
}

void Reader::read_text() {
  const std::string_view text = decoder_.text();
  const bool ends_line = decoder_.ends_line();
  if (inside_line_ || !ends_line || opensudoku_.is_open()) {
    read_piece(text);
  } else if (!read_plain_line(text)) {
    read_line(text);
  }
  inside_line_ = !ends_line;
  if (ends_line) {
    skipping_line_ = false;
    ++line_;
  }
}

/// The quick way for the commonest line: 81 cells and nothing else.
bool Reader::read_plain_line(std::string_view text) {
  if (json_.is_open() || sadman_.is_skipping()) return false;
  const auto board = board_from_line(text);
  if (!board) return false;
  end_grids();
  pass_on({.line = line_, .board = *board}, true);
  return true;
}

void Reader::read_line(std::string_view text) {
  switch (sadman_.read(text, line_, output_)) {
    case SadmanForm::Verdict::comment:
      return;
    case SadmanForm::Verdict::skipped:
      return end_grids();
    case SadmanForm::Verdict::content:
      break;
  }
  if (OpenSudokuForm::starts_in(text)) return read_piece(text);

  reading::Findings from_json;
  const std::size_t json_start = json_.read(text, true, line_, from_json);
  const bool has_json = json_start != text.npos;
  if (has_json) text.remove_suffix(text.size() - json_start);
  if (read_line_form(text, line_, from_line_) || has_json) {
    end_grids();
  } else {
    pass_on(from_json);  // what an unclosed array had gathered before this line
    grid_.read(text, line_, from_rows_);
    pass_on(from_rows_);
  }
  pass_on(from_json);
}

/// Markup has no use for lines, so it alone is read in pieces of any line, however long.
void Reader::read_piece(std::string_view text) {
  if (skipping_line_) return;
  if (opensudoku_.is_open() || OpenSudokuForm::starts_in(text)) {
    json_.finish(from_line_);
    opensudoku_.read(text, decoder_.ends_line(), line_, from_line_);
  } else if (json_.read(text, decoder_.ends_line(), line_, from_line_) == text.npos &&
             !decoder_.ends_line()) {
    from_line_.add_too_large(line_, Limit::line_length, max_line_length);
    skipping_line_ = true;
  }
  end_grids();
}

void Reader::end_grids() {
  grid_.finish(from_rows_);
  pass_on(from_rows_);
  pass_on(from_line_);
}

void Reader::pass_on(reading::Findings& findings) {
  for (const Entry& entry : findings.entries) pass_on(entry, false);
  findings.entries.clear();
  if (!findings.name.empty()) output_.offer_name(findings.name);
}

void Reader::pass_on(const Entry& entry, bool plain_line) {
  constexpr int fewest_clues = 17;
  const bool is_solution = !(plain_line && options_.keep_every_line) && !entry.fault &&
                           is_full(entry.board) && !is_full(previous_) &&
                           count_filled(previous_) >= fewest_clues && extends(entry.board, previous_);
  previous_ = entry.board;
  if (is_solution || stopped_) return;
  if (++entries_ > options_.max_puzzles && options_.max_puzzles != 0) {
    return stop(Limit::puzzles, options_.max_puzzles);
  }
  output_.add(entry);
}

void Reader::stop(Limit limit, int most) {
  if (!stopped_) output_.add_too_large(line_, limit, most);
  stopped_ = true;
}

}  // namespace sudoku
