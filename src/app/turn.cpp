#include "app/turn.hpp"

#include <algorithm>

namespace sudoku {
namespace {

template <class Answer>
const Answer* redeem(const Answer* answer, Ticket& ticket) {
  if (answer == nullptr || ticket == 0 || answer->ticket != ticket) return nullptr;
  ticket = 0;
  return answer;
}

}  // namespace

const Press* Turn::pressed(std::string_view name) {
  const auto* press = is<Press>();
  if (press == nullptr || taken || press->name != name) return nullptr;
  taken = true;
  return press;
}

const Fetched* Turn::fetched(Ticket& ticket) const { return redeem(is<Fetched>(), ticket); }

const Answered* Turn::answered(Ticket& ticket) const { return redeem(is<Answered>(), ticket); }

void Turn::emit(Effect effect) { effects.push_back(std::move(effect)); }

void Turn::tell(Text sentence) { state.notice = std::move(sentence); }

void Turn::tell(const char* key) { tell(say(key)); }

Ticket Turn::fetch(std::string prefix) {
  Fetch request{new_ticket()};
  request.prefixes.push_back(std::move(prefix));
  emit(std::move(request));
  return state.last_ticket;
}

Ticket Turn::ask_for(std::string request, std::string payload) {
  emit(Ask{new_ticket(), std::move(request), std::move(payload)});
  return state.last_ticket;
}

void Turn::cancel(Ticket& ticket) {
  if (ticket != 0) emit(Cancel{ticket});
  ticket = 0;
}

void Turn::open(Sheet sheet) {
  state.sheets.erase(std::ranges::find(state.sheets, sheet), state.sheets.end());
  state.sheets.push_back(sheet);
}

}  // namespace sudoku
