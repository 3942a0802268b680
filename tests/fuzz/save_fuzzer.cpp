// Seeds: tests/fixtures/saved

#include "fuzz.hpp"
#include "game/mistakes.hpp"
#include "game/saved_game.hpp"

using namespace sudoku;

void fuzz(std::string_view bytes) {
  if (const auto summary = read_stored<Summary>(bytes))
    require(from_json<Summary>(to_json(*summary)) == summary);

  const auto saved = read_stored<SavedGame>(bytes);
  auto game = saved ? restore(*saved) : std::nullopt;
  if (!game) return;
  for (const Cell cell : all_cells) {
    require(!game->is_given(cell) || game->digits()[cell] == saved->header.givens[cell]);
  }
  require(first_mistake(*game).has_value() == !wrong_entries(*game).empty());
  require(from_json<Summary>(to_json(summarise(*game))) == summarise(*game));
  require(restore(*from_json<SavedGame>(to_json(*saved))) == game);
  require(!game->merge(saved->log));

  // Two copies that each hold every other record merge into the same game.
  std::array<std::vector<Record>, 2> halves;
  for (std::size_t index = 0; index < saved->log.size(); ++index)
    halves[index % 2].push_back(saved->log[index]);
  auto merged = restore({saved->header, halves[0]});
  merged->merge(halves[1]);
  require(merged == game);
}
