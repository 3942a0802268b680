#pragma once

#include "app/effect.hpp"
#include "app/settings.hpp"

namespace sudoku {

/// The settings sheet.
struct MenuState {
  /// A language that was chosen, and holds only once its words have come.
  Choice language;
  Pending<LoadLanguage> loading;
};

}  // namespace sudoku
