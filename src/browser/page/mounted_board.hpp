#pragma once

#include "browser/page/js.hpp"
#include "view/board_view.hpp"

namespace sudoku {

/// The 81 elements of a board. It touches only what differs from the last board that it showed.
class MountedBoard {
 public:
  /// Fills an empty `role=grid` element with rows of squares.
  explicit MountedBoard(const val& root);

  /// `reword` renames every square, after a change of language.
  void show(const BoardView& board, bool reword);

  /// Gives the cursor's square the keyboard's focus.
  void focus() const;

 private:
  void show_square(Cell cell, const SquareView& square, bool reword);

  val root_;
  std::array<val, 81> squares_;
  /// What a square holds in place of a digit, since VoiceOver on iOS stops only at text.
  std::array<val, 81> hidden_names_;
  BoardView shown_;
  bool named_ = false;
};

}  // namespace sudoku
