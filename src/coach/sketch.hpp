#pragma once

#include <array>

#include "coach/hint.hpp"
#include "logic/grid.hpp"

namespace sudoku::coach {

/// How a candidate is written.
enum class Mark : std::uint8_t { hidden, plain, disc, ring, struck };

/// A drawing being made on a grid, which must outlive it.
class Sketch {
 public:
  explicit Sketch(const Grid& grid);
  // Out of line, so that each use costs one call in the download.
  Sketch(const Sketch& other);
  Sketch& operator=(const Sketch& other);
  ~Sketch();

  /// Colours whole squares.
  void tint(CellSet cells, Ink ink = Ink::area);
  /// Writes all the candidates of these squares.
  void show(CellSet cells);
  /// Marks those of `digits` that are candidates of `cells`, and writes the others plainly.
  void mark(CellSet cells, DigitSet digits, Mark mark);
  /// Marks one candidate, likewise.
  void mark(Candidate candidate, Mark mark);
  /// Rings a digit that is on the board.
  void circle(Cell cell);
  /// Strikes through a digit that is on the board.
  void strike(Cell cell);
  /// Crosses out an empty square.
  void cross(Cell cell);
  /// A broad stroke from the middle of one square to the middle of another.
  void beam(Cell from, Cell to);
  /// An arrow between two candidates: solid for a strong link, dashed for a weak one.
  void link(Candidate from, Candidate to, bool strong);
  /// A dashed line between the middles of two squares.
  void join(Cell from, Cell to);
  /// Writes the digit to be placed, full size, in a dashed ring.
  void ghost(Candidate candidate);
  /// Writes a square's letter where it has no candidate.
  void tag(Cell cell, char letter);
  /// The finished picture.
  Drawing finish() const;

 private:
  struct Point {
    int x;
    int y;
  };
  static Point middle(Cell cell);
  static Point slot(Cell cell, int digit);

  void trace(Ink ink, const char* commands, std::initializer_list<int> numbers);
  void round(Ink ink, Point centre, int radius);
  void write(Face face, Point at, char character);
  void write_candidates(Cell cell);

  const Grid* grid_;
  Drawing drawing_;
  std::array<std::array<Mark, 9>, 81> marks_{};
  /// The squares that hold something full size, which leaves no room for candidates.
  CellSet taken_;
};

}  // namespace sudoku::coach
