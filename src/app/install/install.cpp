#include "app/install/install.hpp"

#include "app/saving/store.hpp"

namespace sudoku {
namespace {

constexpr const char* offered_key = "install-offered";

}  // namespace

void transfer(Json& json, InstallOffered& /*offered*/) { transfer_version(json, InstallOffered::version); }

void update_install(Turn& turn, const InstallCommand* command, InstallState& install, Installing way) {
  const SharedState& state = turn.state;
  if (turn.happened.won && way != Installing::done && install.offered_with == 0) {
    install.checking = turn.fetch(offered_key);
  }
  // Whatever the note holds, and whichever version wrote it, the offer has been made.
  const Fetched* note = turn.answer_to(install.checking);
  if (note != nullptr && note->items.empty() && state.game->solved()) {
    install.offered_with = state.game->header().id;
    save(turn, offered_key, to_json(InstallOffered{}));
  }
  obey(command, [&](cmd::Install) {
    way == Installing::by_prompt ? turn.emit(PromptInstall{}) : turn.open(Sheet::install);
  });
  if (way == Installing::done) turn.close(Sheet::install);
}

}  // namespace sudoku
