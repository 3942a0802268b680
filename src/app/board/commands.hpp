#pragma once

#include "app/command.hpp"

namespace sudoku {

namespace cmd {
/// A tap on a square.
using Square = Command<"square", Cell>;
/// A move of the cursor, by a key or a drag.
using Cursor = Command<"cursor", Cell>;
/// The same, keeping what was selected.
using Extend = Command<"extend", Cell>;
using PadDigit = Command<"digit", Digit>;
using Erase = Command<"erase">;
/// The keyboard always writes in the selected square.
using Type = Command<"type", Digit>;
using TypeNote = Command<"type-note", Digit>;
using TypeCentre = Command<"type-centre", Digit>;
using TypeErase = Command<"type-erase">;
/// The boards in sheets have names of their own, so that a script can tell them from the one beneath.
using EntrySquare = Command<"entry-square", Cell>;
/// 0 is Blank.
using EntryDigit = Command<"entry-digit", int>;
using PracticeSquare = Command<"practice-square", Cell>;
using PracticeDigit = Command<"practice-digit", Digit>;
}  // namespace cmd

/// What taps and keys do to whichever board is on top.
using BoardCommand = std::variant<cmd::Square, cmd::Cursor, cmd::Extend, cmd::PadDigit, cmd::Erase, cmd::Type,
                                  cmd::TypeNote, cmd::TypeCentre, cmd::TypeErase, cmd::EntrySquare,
                                  cmd::EntryDigit, cmd::PracticeSquare, cmd::PracticeDigit>;

}  // namespace sudoku
