#include "app/turn.hpp"

#include <algorithm>

namespace sudoku {

void Turn::emit(Effect effect) const { result_.effects.push_back(std::move(effect)); }

Pending<Fetch> Turn::fetch(std::string prefix) const {
  return request(Fetch{.prefixes = {std::move(prefix)}});
}

void Turn::tell(Text sentence) const { shared_.notice = std::move(sentence); }

void Turn::tell(const char* key) const { tell(say(key)); }

void Turn::speak(Text words) const { shared_.play.spoken = std::move(words); }

void Turn::open(Sheet sheet) const {
  std::vector<Sheet>& sheets = shared_.sheets;
  sheets.erase(std::ranges::find(sheets, sheet), sheets.end());
  sheets.push_back(sheet);
}

}  // namespace sudoku
