#include "app/share/share.hpp"

#include "formats/link.hpp"

namespace sudoku {
namespace {

LinkedGame link_to(const Game& game, bool with_progress) {
  LinkedGame linked{game.header().givens};
  for (const Cell cell : game.rules().cells()) {
    if (!with_progress || game.is_given(cell)) continue;
    linked.entries[cell] = game.digits()[cell];
    if (linked.entries[cell] != 0) continue;
    linked.notes[cell] = game.position().marks(cell) | game.position().marks(cell, Layer::centre);
  }
  return linked;
}

std::string exported(ShareTurn turn) {
  return write_puzzle(turn.state.game->header().givens, turn.part<ShareState>().export_format);
}

Text sentence_for(Delivery delivery, const ShareState& share) {
  const bool backup = share.cargo >= Cargo::backup;
  switch (delivery) {
    case Delivery::cancelled:
      return share.as_file ? say("share.cancelled") : Text();
    case Delivery::copied:
      return say(backup ? "backup.copied" : share.cargo == Cargo::link ? "share.linkCopied" : "share.copied");
    case Delivery::shared:
      return share.as_file ? say("share.handedOver") : Text();
    case Delivery::downloading:
      return say(backup ? "backup.saved" : "share.saved");
    case Delivery::doubtful:
      return say("share.doubtful");
    default:
      return say(share.as_file ? "share.notSaved" : "share.notCopied");
  }
}

void report(ShareTurn turn, Delivery delivery) {
  ShareState& share = turn.part<ShareState>();
  if (share.cargo == Cargo::incoming) {
    turn.open(Sheet::own);
    return turn.tell("own.pasteByHand");
  }
  if (delivery == Delivery::needs_tap && share.cargo >= Cargo::backup) {
    share.backup_waits = true;
    turn.open(Sheet::backup);
    return turn.tell("backup.waits");
  }
  Text sentence = sentence_for(delivery, share);
  const bool left = delivery != Delivery::failed && delivery != Delivery::cancelled;
  if (!left || share.cargo != Cargo::backup_with_gaps) return turn.tell(std::move(sentence));
  Text both = list(Text::Kind::sentences);
  both.add(say("backup.gaps"));
  both.add(std::move(sentence));
  turn.tell(std::move(both));
}

}  // namespace

void exchange(ShareTurn turn, Cargo cargo, Exchange request) {
  ShareState& share = turn.part<ShareState>();
  share.cargo = cargo;
  share.as_file = request.kind == Exchange::Kind::save_file || request.kind == Exchange::Kind::save_waiting;
  share.backup_waits = false;
  share.exchanging = turn.request(std::move(request));
}

void ask_for_offer(ShareTurn turn, Exchange::Kind kind, std::string text) {
  exchange(turn, Cargo::incoming, {.kind = kind, .pieces = {std::move(text)}});
}

void update_share(ShareTurn turn, const ShareCommand* command) {
  using enum Exchange::Kind;
  const SharedState& state = turn.state;
  ShareState& share = turn.part<ShareState>();
  if (const auto* answer = turn.answer_to(share.exchanging)) report(turn, answer->delivery);
  // Play would outdate the backup.
  if (!state.showing(Sheet::backup)) share.backup_waits = false;
  obey(
      command, [&](cmd::Share) { turn.open(Sheet::share); },
      [&](cmd::ShareLink link) {
        const std::string fragment = to_fragment(link_to(*state.game, link.value == Shared::progress));
        exchange(turn, Cargo::link, {.kind = share_link, .pieces = {fragment}});
      },
      [&](cmd::ExportFormat format) {
        share.export_format =
            static_cast<Format>(std::clamp(format.value, 0, static_cast<int>(Format::json)));
      },
      [&](cmd::ExportCopy) { exchange(turn, Cargo::puzzle, {.kind = copy, .pieces = {exported(turn)}}); },
      [&](cmd::ExportSave) {
        constexpr std::array names{"sudoku.txt", "sudoku.txt", "sudoku.sdk", "sudoku.json"};
        const char* name = names[static_cast<int>(share.export_format)];
        exchange(turn, Cargo::puzzle, {.kind = save_file, .pieces = {exported(turn)}, .name = name});
      },
      [&](cmd::BackupHandOver) {
        if (share.backup_waits) exchange(turn, share.cargo, {.kind = save_waiting});
      });
}

}  // namespace sudoku
