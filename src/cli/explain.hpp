#pragma once

#include <string>

#include "sudoku/core/puzzle.hpp"

namespace sudoku::cli {

/// The puzzle, a numbered line in English for each step of its solution, and a blank line.
std::string steps_in_words(const Puzzle& puzzle);

}  // namespace sudoku::cli
