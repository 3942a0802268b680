#include "app/install/install.hpp"

#include "app/saving/store.hpp"

namespace sudoku {
namespace {

constexpr const char* offered_key = "install-offered";

}  // namespace

void transfer(Json& json, InstallOffered& /*offered*/) { transfer_version(json, InstallOffered::version); }

void update_install(Turn& turn) {
  State& state = turn.state;
  InstallState& install = state.extras.install;
  const Installing way = state.extras.browser.installing;
  if (turn.happened.won && way != Installing::done && install.offered_with == 0) {
    install.checking = turn.fetch(offered_key);
  }
  // Whatever the note holds, and whichever version wrote it, the offer has been made.
  const Fetched* note = turn.fetched(install.checking);
  if (note != nullptr && note->items.empty() && state.game->solved()) {
    install.offered_with = state.game->header().id;
    save(turn, offered_key, to_json(InstallOffered{}));
  }
  if (turn.pressed("install") != nullptr) {
    way == Installing::by_prompt ? turn.emit(PromptInstall{}) : turn.open(Sheet::install);
  }
  if (way == Installing::done && state.showing(Sheet::install)) state.sheets.pop_back();
}

}  // namespace sudoku
