#pragma once

#include "view/view.hpp"

namespace sudoku {

/// Applies the theme, the language and the wake lock when they change. The first two are also noted in
/// `localStorage`, where the loader finds them before the first paint.
void keep_preferences(const View& view);

/// Carries out the effect.
void perform(const LoadLanguage& load);

}  // namespace sudoku
