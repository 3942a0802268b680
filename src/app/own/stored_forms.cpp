#include "app/own/collection.hpp"
#include "app/own/draft.hpp"
#include "game/stored.hpp"

namespace sudoku {
namespace {

constexpr int most_pages = Collection::most_puzzles / page_size;
/// In bytes: more than any name of a file.
constexpr std::size_t longest_name = 1024;

}  // namespace

std::string collection_key(Stamp id) { return collections_prefix + std::to_string(id); }

std::string page_key(Stamp collection, int index) {
  // Three digits, so that no key is the start of another.
  return "puzzles/" + std::to_string(collection) + '/' + std::to_string(most_pages + index).substr(1);
}

void transfer(Json& json, Collection& collection) {
  transfer_version(json, Collection::version);
  transfer_stamp(json, "id", collection.id);
  json.field("name", collection.name);
  json.require(collection.name.size() <= longest_name);
  json.field("count", collection.count, Collection::most_puzzles);
  json.field("graded", collection.graded, most_pages);
  json.field("page", collection.page, most_pages - 1);
  json.field("problems", collection.problems);
}

void transfer(Json& json, CollectionPage& page) {
  transfer_version(json, CollectionPage::version);
  transfer_stamp(json, "collection", page.collection);
  json.field("index", page.index, most_pages - 1);
  json.field("puzzles", page.puzzles);
  json.field("levels", page.levels);
  json.require(page.puzzles.size() <= page_size &&
               (page.levels.empty() || page.levels.size() == page.puzzles.size()));
}

void transfer(Json& json, DraftStep& step) {
  json.field("puzzle", step.clues);
  json.field("cursor", step.cursor);
  json.field("kept", step.kept);
  if (json.reading() || step.ended) json.optional_field("ended", step.ended);
}

void transfer(Json& json, Draft& draft) {
  transfer_version(json, Draft::version);
  transfer_stamp(json, "at", draft.at);
  json.field("steps", draft.steps);
  json.require(!draft.steps.empty() && draft.steps.size() <= Draft::most_steps);
}

}  // namespace sudoku
