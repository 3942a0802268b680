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

}  // namespace

void exchange(Turn& turn, Exchange request, const char* on_success) {
  ShareState& share = turn.state.extras.share;
  share.exchanging = request.ticket = turn.new_ticket();
  share.on_exchanged = on_success;
  turn.emit(std::move(request));
}

void exchange(Turn& turn, Exchange::Kind kind, std::string text, const char* on_success, std::string name) {
  Exchange request{.kind = kind, .name = std::move(name)};
  request.pieces.push_back(std::move(text));
  exchange(turn, std::move(request), on_success);
}

void update_share(Turn& turn) {
  using enum Exchange::Kind;
  State& state = turn.state;
  ShareState& share = state.extras.share;
  if (const auto* answer = turn.answered(share.exchanging)) {
    const bool pasting = share.on_exchanged == nullptr;
    if (pasting) turn.open(Sheet::own);
    turn.tell(pasting ? "own.pasteByHand" : answer->reply.empty() ? "share.notCopied" : share.on_exchanged);
  }
  if (!state.ready) return;
  if (turn.pressed("share") != nullptr) turn.open(Sheet::share);
  if (const auto* press = turn.pressed("share-link")) {
    exchange(turn, share_link, to_fragment(link_to(*state.game, press->value == "progress")),
             "share.linkCopied");
  }
  if (const auto* press = turn.pressed("export-format")) {
    share.export_format = static_cast<Format>(press->number(0, static_cast<int>(Format::json)).value_or(0));
  }
  if (turn.pressed("export-copy") != nullptr) exchange(turn, copy, exported(state), "share.copied");
  if (turn.pressed("export-save") != nullptr) {
    constexpr std::array names{"sudoku.txt", "sudoku.txt", "sudoku.sdk", "sudoku.json"};
    exchange(turn, download, exported(state), "share.saved", names[static_cast<int>(share.export_format)]);
  }
}

}  // namespace sudoku
