#pragma once

#include "app/command.hpp"
#include "game/record.hpp"

namespace sudoku {

namespace cmd {
/// What stands in the text field.
using OwnText = Command<"own-text", std::string_view>;
using OwnRead = Command<"own-read">;
using OpenFile = Command<"open-file">;
using Paste = Command<"paste">;
using Own = Command<"own">;
using OpenCollection = Command<"collection", Stamp>;
/// To the page of the puzzle with this number, from 1.
using CollectionGo = Command<"collection-go", int>;
/// By its place on the page.
using CollectionPlay = Command<"collection-play", int>;
/// By its place among the listed problems.
using CollectionCorrect = Command<"collection-correct", int>;
using CollectionDelete = Command<"collection-delete">;
using CollectionKeep = Command<"collection-keep">;
using CollectionDeleteNow = Command<"collection-delete-now">;
using OpenEntry = Command<"entry">;
using EntryCorrect = Command<"entry-correct">;
using EntryUndo = Command<"entry-undo">;
using EntryClear = Command<"entry-clear">;
using EntryPlay = Command<"entry-play">;
using PlayMine = Command<"play-mine">;
using PlayTheirs = Command<"play-theirs">;
}  // namespace cmd

/// The ways to bring in a file or text.
using IntakeCommand = std::variant<cmd::OwnText, cmd::OwnRead, cmd::OpenFile, cmd::Paste>;
/// The collections.
using ShelfCommand = std::variant<cmd::Own, cmd::OpenCollection, cmd::CollectionGo, cmd::CollectionPlay,
                                  cmd::CollectionCorrect, cmd::CollectionDelete, cmd::CollectionKeep,
                                  cmd::CollectionDeleteNow>;
/// The entry screen, besides its board.
using EntryCommand =
    std::variant<cmd::OpenEntry, cmd::EntryCorrect, cmd::EntryUndo, cmd::EntryClear, cmd::EntryPlay>;
/// The choice between the player's game and a link's.
using WhoseCommand = std::variant<cmd::PlayMine, cmd::PlayTheirs>;

}  // namespace sudoku
