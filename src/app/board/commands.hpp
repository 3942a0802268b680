#pragma once

#include "app/command.hpp"
#include "core/unit.hpp"

namespace sudoku {

/// A square as the page numbers it: its place among those in use, which only the board's rules make a `Cell`.
struct SquareNumber {
  int number = 0;
};

/// A number that some board has.
inline bool read_value(std::string_view text, SquareNumber& square) {
  return read_value(text, square.number) && square.number >= 0 && square.number < max_cells;
}
/// The number.
inline std::string write_value(SquareNumber square) { return write_value(square.number); }

namespace cmd {
/// A tap on a square.
using Square = Command<"square", SquareNumber>;
/// A move of the cursor, by a key or a drag.
using Cursor = Command<"cursor", SquareNumber>;
/// The same, keeping what was selected.
using Extend = Command<"extend", SquareNumber>;
using PadDigit = Command<"digit", Digit>;
using Erase = Command<"erase">;
/// The keyboard always writes in the selected square.
using Type = Command<"type", Digit>;
using TypeNote = Command<"type-note", Digit>;
using TypeCentre = Command<"type-centre", Digit>;
using TypeErase = Command<"type-erase">;
/// The boards in sheets have names of their own, so that a script can tell them from the one beneath.
using EntrySquare = Command<"entry-square", SquareNumber>;
/// 0 is Blank.
using EntryDigit = Command<"entry-digit", int>;
using PracticeSquare = Command<"practice-square", SquareNumber>;
using PracticeDigit = Command<"practice-digit", Digit>;
}  // namespace cmd

/// What taps and keys do to whichever board is on top.
using BoardCommand = std::variant<cmd::Square, cmd::Cursor, cmd::Extend, cmd::PadDigit, cmd::Erase, cmd::Type,
                                  cmd::TypeNote, cmd::TypeCentre, cmd::TypeErase, cmd::EntrySquare,
                                  cmd::EntryDigit, cmd::PracticeSquare, cmd::PracticeDigit>;

}  // namespace sudoku
