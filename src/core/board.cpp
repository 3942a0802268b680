#include "sudoku/core/board.hpp"

namespace sudoku {

std::array<Cell, 20> related_cells(Cell cell) {
  std::array<Cell, 20> related;
  auto next = related.begin();
  for (const Cell other : all_cells) {
    if (cell.sees(other)) *next++ = other;
  }
  return related;
}

std::vector<Cell> conflicting_cells(const Board& board, Cell cell) {
  std::vector<Cell> conflicting;
  if (board[cell] == 0) return conflicting;
  for (const Cell other : related_cells(cell)) {
    if (board[other] == board[cell]) conflicting.push_back(other);
  }
  return conflicting;
}

std::vector<Cell> all_conflicting_cells(const Board& board) {
  std::array<std::array<std::uint8_t, 10>, 3 * 9> counts{};
  const auto counts_of = [&](Cell cell) {
    return std::array{&counts[cell.box()][board[cell]], &counts[9 + cell.row()][board[cell]],
                      &counts[18 + cell.column()][board[cell]]};
  };
  for (const Cell cell : all_cells) {
    for (std::uint8_t* count : counts_of(cell)) ++*count;
  }
  std::vector<Cell> conflicting;
  for (const Cell cell : all_cells) {
    const auto [box, row, column] = counts_of(cell);
    if (board[cell] != 0 && *box + *row + *column > 3) conflicting.push_back(cell);
  }
  return conflicting;
}

std::optional<Cell> find_changed_cell(const Board& before, const Board& after) {
  for (const Cell cell : all_cells) {
    if (before[cell] != after[cell]) return cell;
  }
  return std::nullopt;
}

int count_filled(const Board& board) {
  int filled = 0;
  for (const int digit : board) filled += digit != 0 ? 1 : 0;
  return filled;
}

std::optional<Board> board_from_line(std::string_view line) {
  if (line.size() != 81) return std::nullopt;
  Board board{};
  bool readable = true;
  for (int index = 0; index < 81; ++index) {
    board[index] = line[index] == '.' ? 0 : static_cast<std::uint8_t>(line[index] - '0');
    readable &= board[index] <= 9;
  }
  return readable ? std::optional(board) : std::nullopt;
}

std::string to_line(const Board& board, char blank) {
  std::string line(81, blank);
  for (const Cell cell : all_cells) {
    if (board[cell] != 0) line[cell] = static_cast<char>('0' + board[cell]);
  }
  return line;
}

}  // namespace sudoku
