#pragma once

#include "app/effect.hpp"

// The page's side of the engine. Jobs run one at a time in a worker. A worker that dies or falls silent is
// replaced and the job tried again; if that fails too, the job runs on the page's own thread.

namespace sudoku {

/// Carries out the effect.
void perform(const Ask& ask);
/// Carries out the effect.
void perform(const Cancel& cancel);

}  // namespace sudoku
