#include "view/library/picture.hpp"

namespace sudoku {

Part picture(const Board& givens, const Board& digits) {
  Part part("picture");
  for (const bool clues : {true, false}) {
    // SVG gives each character of a text its own place. Squares are 10 units apart.
    std::string characters;
    std::string across;
    std::string down;
    for (int cell = 0; cell < 81; ++cell) {
      if (digits[cell] == 0 || (givens[cell] != 0) != clues) continue;
      characters += static_cast<char>('0' + digits[cell]);
      across += {static_cast<char>('0' + cell % 9), '5', ' '};
      down += {static_cast<char>('0' + cell / 9), '5', ' '};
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
