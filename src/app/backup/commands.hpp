#pragma once

#include "app/command.hpp"

namespace sudoku {

namespace cmd {
using Backup = Command<"backup">;
using BackupSave = Command<"backup-save">;
using CopyGames = Command<"copy-games">;
}  // namespace cmd

/// Making backups.
using BackupCommand = std::variant<cmd::Backup, cmd::BackupSave, cmd::CopyGames>;

}  // namespace sudoku
