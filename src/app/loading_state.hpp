#pragma once

#include <cstdint>
#include <string>

namespace sudoku {

/// The address that the page was opened with, or sent to, on its way to being opened.
struct IncomingLink {
  enum class Stage : std::uint8_t {
    none,
    waiting,  ///< for the extras and the engine
    delayed,  ///< still waiting, and the player has been told that a download failed
    opening,  ///< handed to the extras; the address stays until they are done
  };

  Stage stage = Stage::none;
  std::string address;
  /// Whether it was delayed, so that the player may have forgotten it.
  bool late = false;

  /// Whether the extras have yet to see it.
  bool waits() const { return stage == Stage::waiting || stage == Stage::delayed; }
};

}  // namespace sudoku
