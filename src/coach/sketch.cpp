#include "coach/sketch.hpp"

#include <cmath>

namespace sudoku::coach {
namespace {

constexpr int slot_pitch = 18;
constexpr int disc_radius = 10;
constexpr int ring_radius = 25;

void append(std::string& list, int number) {
  if (!list.empty()) list += ' ';
  list += std::to_string(number);
}

int length_of(int x, int y) { return static_cast<int>(std::sqrt(x * x + y * y)); }

}  // namespace

Sketch::Sketch(const Grid& grid) : grid_(&grid) {
  drawing_.paths = std::vector<std::string>(static_cast<int>(Ink::tag) + 1);
  drawing_.labels = std::vector<Label>(static_cast<int>(Face::letter) + 1);
}
Sketch::Sketch(const Sketch& other) = default;
Sketch& Sketch::operator=(const Sketch& other) = default;
Sketch::~Sketch() = default;

Sketch::Point Sketch::middle(Cell cell) {
  return {cell.column() * square_side + square_side / 2, cell.row() * square_side + square_side / 2};
}

Sketch::Point Sketch::slot(Cell cell, int digit) {
  const Point centre = middle(cell);
  return {centre.x + ((digit - 1) % 3 - 1) * slot_pitch, centre.y + ((digit - 1) / 3 - 1) * slot_pitch};
}

/// Appends path commands, with the next of `numbers` in place of each `#`.
void Sketch::trace(Ink ink, const char* commands, std::initializer_list<int> numbers) {
  std::string& path = drawing_.paths[static_cast<int>(ink)];
  for (const int* next = numbers.begin(); *commands != 0; ++commands) {
    if (*commands == '#') {
      path += std::to_string(*next++);
    } else {
      path += *commands;
    }
  }
}

void Sketch::round(Ink ink, Point centre, int radius) {
  trace(ink, "M# #a1 1 0 0 0 # 0a1 1 0 0 0 # 0", {centre.x - radius, centre.y, 2 * radius, -2 * radius});
}

void Sketch::write(Face face, Point at, char character) {
  Label& label = drawing_.labels[static_cast<int>(face)];
  label.characters += character;
  append(label.x, at.x);
  append(label.y, at.y);
}

void Sketch::tint(CellSet cells, Ink ink) {
  for (const Cell cell : cells) {
    trace(ink, "M# #h60v60h-60z", {cell.column() * square_side, cell.row() * square_side});
  }
}

void Sketch::show(CellSet cells) {
  for (const Cell cell : cells & grid_->empty_cells()) {
    drawing_.covered.insert(cell);
    for (const Digit digit : grid_->candidates(cell)) {
      if (marks_[cell][digit - 1] == Mark::hidden) marks_[cell][digit - 1] = Mark::plain;
    }
  }
}

void Sketch::mark(CellSet cells, DigitSet digits, Mark mark) {
  show(cells);
  for (const Cell cell : cells) {
    for (const Digit digit : grid_->candidates(cell) & digits) marks_[cell][digit - 1] = mark;
  }
}

void Sketch::mark(Candidate candidate, Mark mark) {
  this->mark(CellSet::of(candidate.cell), DigitSet::of(candidate.digit), mark);
}

void Sketch::circle(Cell cell) { round(Ink::line, middle(cell), ring_radius); }

void Sketch::strike(Cell cell) { trace(Ink::strike, "M# #m-22 22l44-44", {middle(cell).x, middle(cell).y}); }

void Sketch::cross(Cell cell) {
  taken_.insert(cell);
  trace(Ink::line, "M# #m-8-8l16 16m0-16l-16 16", {middle(cell).x, middle(cell).y});
}

void Sketch::beam(Cell from, Cell to) {
  trace(Ink::beam, "M# #L# #", {middle(from).x, middle(from).y, middle(to).x, middle(to).y});
}

void Sketch::join(Cell from, Cell to) {
  const Point start = middle(from);
  const Point end = middle(to);
  const int length = length_of(end.x - start.x, end.y - start.y);
  const Point gap{(end.x - start.x) * 28 / length, (end.y - start.y) * 28 / length};
  trace(Ink::dashed, "M# #L# #", {start.x + gap.x, start.y + gap.y, end.x - gap.x, end.y - gap.y});
}

void Sketch::link(Candidate from, Candidate to, bool strong) {
  // Within a square there is no room for an arrow, and no need.
  if (from.cell == to.cell) return;
  const Point start = slot(from.cell, from.digit);
  const Point end = slot(to.cell, to.digit);
  const Point along{end.x - start.x, end.y - start.y};
  const int length = length_of(along.x, along.y);

  // It bows towards the middle of the board, to clear the candidates that lie on the straight way.
  const Point half{(start.x + end.x) / 2, (start.y + end.y) / 2};
  const Point centre = middle(Cell(4, 4));
  const bool leftwards = (centre.x - half.x) * along.y > (centre.y - half.y) * along.x;
  const int bow = (leftwards ? 1 : -1) * (8 + length / 9);
  const Point bend{half.x + along.y * bow / length, half.y - along.x * bow / length};

  const int leg = length_of(bend.x - start.x, bend.y - start.y);
  const auto towards_bend = [&](Point point, int distance) {
    return Point{point.x + (bend.x - point.x) * distance / leg,
                 point.y + (bend.y - point.y) * distance / leg};
  };
  const Point tail = towards_bend(start, disc_radius + 1);
  const Point tip = towards_bend(end, disc_radius + 2);
  const Point neck = towards_bend(end, disc_radius + 11);
  const Point barb{(neck.y - tip.y) / 2, (tip.x - neck.x) / 2};
  trace(strong ? Ink::line : Ink::dashed, "M# #Q# # # #", {tail.x, tail.y, bend.x, bend.y, tip.x, tip.y});
  trace(Ink::line, "M# #L# #L# #",
        {neck.x + barb.x, neck.y + barb.y, tip.x, tip.y, neck.x - barb.x, neck.y - barb.y});
}

void Sketch::ghost(Candidate candidate) {
  taken_.insert(candidate.cell);
  round(Ink::dashed, middle(candidate.cell), ring_radius);
  write(Face::ghost, middle(candidate.cell), static_cast<char>('0' + candidate.digit));
}

void Sketch::tag(Cell cell, char letter) {
  show(CellSet::of(cell));
  // A square with every slot in use wears its letter on its top left corner.
  Point at{cell.column() * square_side + 4, cell.row() * square_side + 4};
  for (const int digit : {5, 8, 6, 4, 2, 9, 7, 3, 1}) {
    if (taken_.contains(cell) || marks_[cell][digit - 1] == Mark::hidden) at = slot(cell, digit);
  }
  trace(Ink::tag, "M# #m-9-10h18v20h-18z", {at.x, at.y});
  write(Face::letter, at, letter);
}

void Sketch::write_candidates(Cell cell) {
  for (const Digit digit : all_digits) {
    const Mark mark = marks_[cell][digit - 1];
    if (mark == Mark::hidden) continue;
    const Point at = slot(cell, digit);
    if (mark == Mark::disc) round(Ink::disc, at, disc_radius);
    if (mark == Mark::ring) round(Ink::ring, at, disc_radius);
    if (mark == Mark::struck) trace(Ink::strike, "M# #m-9 8l18-16", {at.x, at.y});
    constexpr Face faces[]{Face::note, Face::on_disc, Face::in_ring, Face::struck};
    write(faces[static_cast<int>(mark) - 1], at, static_cast<char>('0' + digit));
  }
}

Drawing Sketch::finish() const {
  Sketch whole = *this;
  for (const Cell cell : drawing_.covered - taken_) whole.write_candidates(cell);
  whole.drawing_.covered = drawing_.covered | taken_;
  return std::move(whole.drawing_);
}

}  // namespace sudoku::coach
