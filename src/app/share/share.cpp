#include "app/share/share.hpp"

namespace sudoku {
namespace {

LinkedGame link_to(const Game& game, bool with_progress) {
  LinkedGame linked{game.header().givens};
  for (const Cell cell : all_cells) {
    if (!with_progress || game.is_given(cell)) continue;
    linked.entries[cell] = game.digits()[cell];
    if (linked.entries[cell] != 0) continue;
    linked.notes[cell] = game.position().marks(cell) | game.position().marks(cell, Layer::centre);
  }
  return linked;
}

std::string exported(const State& state) {
  return write_puzzle(state.game->header().givens, state.extras.share.export_format);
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

void report(Turn& turn, Delivery delivery) {
  ShareState& share = turn.state.extras.share;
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

void exchange(Turn& turn, Cargo cargo, Exchange request) {
  ShareState& share = turn.state.extras.share;
  share.exchanging = request.ticket = turn.new_ticket();
  share.cargo = cargo;
  share.as_file = request.kind == Exchange::Kind::save_file || request.kind == Exchange::Kind::save_waiting;
  share.backup_waits = false;
  turn.emit(std::move(request));
}

void ask_for_offer(Turn& turn, Exchange::Kind kind, std::string text) {
  exchange(turn, Cargo::incoming, {.kind = kind, .pieces = {std::move(text)}});
}

void update_share(Turn& turn) {
  using enum Exchange::Kind;
  State& state = turn.state;
  ShareState& share = state.extras.share;
  if (const auto* answer = turn.is<Exchanged>(); answer != nullptr && answer->ticket == share.exchanging) {
    share.exchanging = 0;
    report(turn, answer->delivery);
  }
  // Play would outdate the backup.
  if (!state.showing(Sheet::backup)) share.backup_waits = false;
  if (turn.pressed("backup-hand-over") != nullptr && share.backup_waits) {
    exchange(turn, share.cargo, {.kind = save_waiting});
  }
  if (!state.ready) return;
  if (turn.pressed("share") != nullptr) turn.open(Sheet::share);
  if (const auto* press = turn.pressed("share-link")) {
    const std::string fragment = to_fragment(link_to(*state.game, press->value == "progress"));
    exchange(turn, Cargo::link, {.kind = share_link, .pieces = {fragment}});
  }
  if (const auto* press = turn.pressed("export-format")) {
    share.export_format = static_cast<Format>(press->number(0, static_cast<int>(Format::json)).value_or(0));
  }
  if (turn.pressed("export-copy") != nullptr)
    exchange(turn, Cargo::puzzle, {.kind = copy, .pieces = {exported(state)}});
  if (turn.pressed("export-save") != nullptr) {
    constexpr std::array names{"sudoku.txt", "sudoku.txt", "sudoku.sdk", "sudoku.json"};
    exchange(turn, Cargo::puzzle,
             {.kind = save_file,
              .pieces = {exported(state)},
              .name = names[static_cast<int>(share.export_format)]});
  }
}

}  // namespace sudoku
