#pragma once

#include "app/command.hpp"

namespace sudoku {

namespace cmd {
using Install = Command<"install">;
}  // namespace cmd

/// Installing.
using InstallCommand = std::variant<cmd::Install>;

}  // namespace sudoku
