#include "view/library/picture.hpp"

#include "view/grid_lines.hpp"

namespace sudoku {
namespace {

void draw_lines(Part& part, const Rules& rules) {
  const std::string side = std::to_string(rules.size() * square_units);
  const std::string framed = std::to_string(rules.size() * square_units + 2);
  std::string thin;
  for (int line = 1; line < rules.size(); ++line) {
    const std::string at = std::to_string(line * square_units);
    thin.append("M").append(at).append(" 0v").append(side).append("M0 ").append(at).append("h").append(side);
  }
  const GridLines lines = lines_of(rules);
  part.set("", "viewBox", "-1 -1 " + framed + ' ' + framed).set("thin", "d", thin);
  part.set("tint", "d", lines.tint).set("cages", "d", lines.cages);
  part.set("thick", "d", "M0 0h" + side + 'v' + side + "H0z" + lines.thick);
}

}  // namespace

Part picture(const Board& givens, const Board& digits, const Rules& rules) {
  Part part("picture");
  draw_lines(part, rules);
  for (const bool clues : {true, false}) {
    // SVG gives each character of a text its own place: the middle of a square is its number and a 5.
    static_assert(square_units == 10);
    std::string characters;
    std::string across;
    std::string down;
    for (const Cell cell : rules.cells()) {
      if (digits[cell] == 0 || (givens[cell] != 0) != clues) continue;
      characters += static_cast<char>('0' + digits[cell]);
      across += std::to_string(cell.column()) + "5 ";
      down += std::to_string(cell.row()) + "5 ";
    }
    const char* slot = clues ? "clues" : "entries";
    if (characters.empty()) continue;
    across.pop_back();
    down.pop_back();
    part.text(slot, plain(characters)).set(slot, "x", across).set(slot, "y", down);
  }
  return part;
}

}  // namespace sudoku
