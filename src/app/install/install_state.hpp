#pragma once

#include "app/effect.hpp"
#include "game/record.hpp"

namespace sudoku {

/// The stored note that installing has been offered, so that it never is again.
struct InstallOffered {
  static constexpr int version = 1;
};

/// `{"version"}`.
void transfer(Json& json, InstallOffered& offered);

/// The offer to install.
struct InstallState {
  /// The reading of `InstallOffered`.
  Pending<Fetch> checking;
  /// The game whose win card makes the offer; 0 for none.
  Stamp offered_with = 0;
};

}  // namespace sudoku
