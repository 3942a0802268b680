#pragma once

#include "app/command.hpp"
#include "core/unit.hpp"

namespace sudoku {

/// The units that can be read out.
constexpr std::array<std::string_view, 3> value_names(UnitKind /*kind*/) { return {"box", "row", "column"}; }

namespace cmd {
using Undo = Command<"undo">;
using Redo = Command<"redo">;
using Notes = Command<"notes">;
using Centre = Command<"centre">;
using Colour = Command<"colour">;
using Find = Command<"find">;
using Fill = Command<"fill">;
using Pause = Command<"pause">;
using Read = Command<"read", UnitKind>;
}  // namespace cmd

/// The tools of the play screen.
using PlayCommand = std::variant<cmd::Undo, cmd::Redo, cmd::Notes, cmd::Centre, cmd::Colour, cmd::Find,
                                 cmd::Fill, cmd::Pause, cmd::Read>;

}  // namespace sudoku
