#include "formats/reader.hpp"

namespace sudoku {

std::span<const Entry> Reader::feed(std::string_view bytes) {
  found_.clear();
  for (std::size_t end = 0; (end = bytes.find('\n')) != bytes.npos; bytes.remove_prefix(end + 1)) {
    line_.append(bytes.substr(0, end));
    end_line();
  }
  if (line_.size() < 1000) line_.append(bytes);
  return found_;
}

std::span<const Entry> Reader::finish() {
  found_.clear();
  end_line();
  if (!any_) found_.push_back({.fault = Fault{}});
  return found_;
}

void Reader::end_line() {
  ++number_;
  const std::string_view cells = std::string_view(line_).substr(0, line_.find_first_of(" \t\r#"));
  if (const auto board = board_from_line(cells)) {
    found_.push_back({number_, *board});
  } else if (!cells.empty()) {
    found_.push_back({number_, {}, Fault{FaultCode::cell_count, static_cast<int>(cells.size())}});
  }
  any_ |= !cells.empty();
  line_.clear();
}

}  // namespace sudoku
