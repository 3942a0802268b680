#include "app/own/shelf.hpp"

#include <utility>

#include "app/own/entry.hpp"
#include "app/own/opening.hpp"
#include "app/own/tally.hpp"
#include "app/saving/store.hpp"
#include "jobs/grading.hpp"

namespace sudoku {
namespace {

/// Grading notes its progress after this many pages; a page that has its levels is only read again.
constexpr int pages_between_notes = 16;

Shelf& shelf_of(Turn& turn) { return turn.state.extras.own.shelf; }

Collection* collection_of(Turn& turn, Stamp id) { return const_cast<Collection*>(shelf_of(turn).find(id)); }

/// Collections are too large for `localStorage`.
void save_unmirrored(Turn& turn, std::string key, std::string value) {
  Save saving{.mirrored = false};
  saving.items.push_back({std::move(key), std::move(value)});
  turn.emit(std::move(saving));
}

void save_unmirrored(Turn& turn, const Collection& collection) {
  save_unmirrored(turn, collection_key(collection.id), to_json(collection));
}

void grade_next_page(Turn& turn) {
  Shelf& shelf = shelf_of(turn);
  if (shelf.fetching_to_grade != 0 || shelf.grading_job != 0) return;
  for (const Collection& collection : shelf.collections) {
    if (collection.graded >= collection.pages()) continue;
    shelf.grading = {collection.id, collection.graded};
    shelf.fetching_to_grade = turn.fetch(page_key(collection.id, collection.graded));
    return;
  }
}

void take_collections(Turn& turn, const Fetched& fetched) {
  Shelf& shelf = shelf_of(turn);
  shelf.collections.clear();
  for (const StoredItem& item : fetched.items) {
    if (auto collection = from_json<Collection>(item.value))
      shelf.collections.push_back(std::move(*collection));
  }
  grade_next_page(turn);
}

/// Fills a page from the answer to the fetch of its key.
bool take_page(CollectionPage& page, const Fetched& fetched) {
  auto found = fetched.items.empty() ? std::nullopt : from_json<CollectionPage>(fetched.items.front().value);
  if (found) page = std::move(*found);
  return found.has_value();
}

void finish_page(Turn& turn, bool newly_graded) {
  Shelf& shelf = shelf_of(turn);
  const CollectionPage& page = shelf.grading;
  if (Collection* collection = collection_of(turn, page.collection)) {
    if (newly_graded) save_unmirrored(turn, page_key(page.collection, page.index), to_json(page));
    if (shelf.shown.collection == page.collection && shelf.shown.index == page.index) shelf.shown = page;
    collection->graded = page.index + 1;
    // A missing page may mean that another tab has deleted the collection, which must not come back.
    const bool due =
        collection->graded % pages_between_notes == 0 || collection->graded == collection->pages();
    if (due && !page.puzzles.empty()) save_unmirrored(turn, *collection);
  }
  grade_next_page(turn);
}

void keep_grading(Turn& turn) {
  Shelf& shelf = shelf_of(turn);
  // If the database or the engine fails, grading rests until the collections are next listed.
  if (const auto* fetched = turn.fetched(shelf.fetching_to_grade); fetched != nullptr && fetched->complete) {
    if (!take_page(shelf.grading, *fetched) || !shelf.grading.levels.empty()) return finish_page(turn, false);
    shelf.grading_job = turn.ask(GradeJob{shelf.grading.puzzles});
  }
  if (const auto* answer = turn.answered(shelf.grading_job)) {
    auto levels = from_json<GradeJob::Reply>(answer->reply);
    if (!levels) return;
    shelf.grading.levels = std::move(*levels);
    finish_page(turn, true);
  }
}

void delete_collection(Turn& turn, const Collection& collection) {
  Save removal{.mirrored = false};
  removal.items.push_back({collection_key(collection.id)});
  for (int page = 0; page < collection.pages(); ++page)
    removal.items.push_back({page_key(collection.id, page)});
  turn.emit(std::move(removal));
  auto& collections = shelf_of(turn).collections;
  collections.erase(collections.begin() + (&collection - collections.data()));
  turn.state.sheets.pop_back();
  turn.tell("collection.deleted");
}

void take_collection_controls(Turn& turn, Collection& collection) {
  Shelf& shelf = shelf_of(turn);
  const CollectionPage& page = shelf.shown;
  if (const auto* press = turn.pressed("collection-go")) {
    if (const auto number = press->number(1, collection.count)) {
      show_collection(turn, collection.id, static_cast<int>(*number - 1) / page_size);
    }
  }
  if (const auto* press = turn.pressed("collection-play")) {
    const auto index = static_cast<std::size_t>(press->number(0, page_size).value_or(page_size));
    if (index >= page.puzzles.size()) return;
    if (std::exchange(collection.page, page.index) != page.index) save_unmirrored(turn, collection);
    const auto level = page.levels.empty() ? std::nullopt : std::optional(page.levels[index]);
    open_puzzle(turn, {{page.puzzles[index]}, level, collection.id});
  }
  if (const auto* press = turn.pressed("collection-correct")) {
    const auto& listed = collection.problems.listed;
    if (const auto index = press->number(0, std::ssize(listed) - 1)) correct(turn, listed[*index]);
  }
  if (turn.pressed("collection-delete") != nullptr) {
    shelf.confirming = true;
    turn.tell("collection.confirm");
  }
  if (turn.pressed("collection-delete-now") != nullptr) delete_collection(turn, collection);
}

}  // namespace

const Collection* Shelf::find(Stamp id) const {
  for (const Collection& collection : collections) {
    if (collection.id == id) return &collection;
  }
  return nullptr;
}

void list_collections(Turn& turn) {
  shelf_of(turn).listing = turn.fetch(collections_prefix);
  shelf_of(turn).tally.wanted = true;
}

void show_collection(Turn& turn, Stamp id, int page) {
  Shelf& shelf = shelf_of(turn);
  // The old page stays until the new one has loaded, so that the sheet does not jump.
  if (shelf.shown.collection != id) shelf.shown = {id, page};
  shelf.loading = turn.fetch(page_key(id, page));
  turn.open(Sheet::collection);
}

void update_shelf(Turn& turn) {
  Shelf& shelf = shelf_of(turn);
  if (turn.is<Press>() != nullptr || turn.is<Back>() != nullptr) shelf.confirming = false;
  if (turn.is<ExtrasLoaded>() != nullptr) shelf.listing = turn.fetch(collections_prefix);
  if (const auto* fetched = turn.fetched(shelf.listing)) take_collections(turn, *fetched);
  if (const auto* fetched = turn.fetched(shelf.loading)) {
    // A file whose entries were all bad has no pages.
    const Collection* shown = shelf.find(shelf.shown.collection);
    if (!take_page(shelf.shown, *fetched) && shown != nullptr && shown->pages() > 0)
      turn.tell("own.unreadable");
  }
  keep_grading(turn);
  update_tally(turn);

  if (turn.pressed("own") != nullptr) {
    turn.open(Sheet::own);
    list_collections(turn);
  }
  if (const auto* press = turn.pressed("collection")) {
    if (const auto* collection = shelf.find(press->number(0, Stamp{1} << 53).value_or(0))) {
      if (!turn.state.showing(Sheet::own)) list_collections(turn);
      show_collection(turn, collection->id, collection->page);
    }
  }
  Collection* shown = collection_of(turn, shelf.shown.collection);
  if (shown != nullptr && turn.state.showing(Sheet::collection)) take_collection_controls(turn, *shown);
}

}  // namespace sudoku
