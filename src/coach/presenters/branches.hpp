#pragma once

#include "coach/script.hpp"

namespace sudoku::coach {

/// The sentence that says why a node of a branch holds. It tints what that is about.
Text tell_link(Script& script, const Branch& branch, const Node& node);

/// Draws the first `count` nodes of a branch, with the arrows of the last `arrows` of them.
void draw_branch(Sketch& sketch, const Branch& branch, std::size_t count, std::size_t arrows);

/// Writes a page for each node of a branch after its first.
void walk_branch(Script& script, const Branch& branch);

}  // namespace sudoku::coach
