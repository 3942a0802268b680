#pragma once

#include "game/game.hpp"

namespace sudoku {

/// The layers in which the player writes digits small.
inline constexpr std::array mark_layers{Layer::notes, Layer::centre};

/// Why marks are gone from the board, as the moves that stand tell it: some only gave way to a digit, and
/// should return when it leaves; others the player ruled out, and should never return unasked.
class NoteMemory {
 public:
  explicit NoteMemory(const Game& game);

  /// The marks of a square that gave way to a digit, and that nothing on `digits` keeps away any longer.
  /// `digits` is the game's board with some entries removed. With `own_square_only`, the digits of other
  /// squares keep nothing away.
  DigitSet due_back(const Board& digits, Cell cell, Layer layer, bool own_square_only = false) const;

  /// The digits that the player took out of a square's marks while they were possible and others stayed.
  DigitSet struck(Cell cell) const { return struck_[cell]; }

 private:
  /// One square's marks in one layer.
  struct Marks {
    DigitSet displaced;
    /// The number of the move that wrote each digit. Only an entry made later keeps it away.
    std::array<int, max_size> written{};
  };

  void follow(const PlayedMove& move, int number);
  void follow_marks(const Edit& edit, int number, bool by_entry);
  void forget_around(Cell emptied);
  const Marks& marks(Cell cell, Layer layer) const { return marks_[cell][layer == Layer::centre ? 1 : 0]; }
  Marks& marks(Cell cell, Layer layer) { return marks_[cell][layer == Layer::centre ? 1 : 0]; }

  Position start_;
  /// The board after the moves followed so far.
  Position position_;
  /// The number of the move that made each square's entry; 0 for a clue.
  std::array<int, max_cells> entered_{};
  std::array<std::array<Marks, mark_layers.size()>, max_cells> marks_{};
  std::array<DigitSet, max_cells> struck_{};
  /// The squares that may have displaced marks. Passing over the rest keeps a move quick in a long game.
  CellSet owed_;
};

}  // namespace sudoku
