#include "sudoku/generate/generate.hpp"

#include "generate/beginner.hpp"

namespace sudoku {

Puzzle generate(Level level, std::uint64_t seed) { return generate_beginner(level, seed); }

}  // namespace sudoku
