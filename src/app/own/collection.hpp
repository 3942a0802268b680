#pragma once

#include "game/record.hpp"
#include "jobs/file_findings.hpp"

namespace sudoku {

/// How many puzzles are stored, graded and shown together.
inline constexpr int page_size = 100;

/// The puzzles of one file. They are stored apart, in pages.
struct Collection {
  static constexpr int version = 1;
  static constexpr int most_puzzles = 100'000;

  /// When it was imported, which also names it.
  Stamp id = 0;
  std::string name;
  int count = 0;
  /// The pages before this one have their levels.
  int graded = 0;
  /// The page that was last played from.
  int page = 0;
  Problems problems;

  int pages() const { return (count + page_size - 1) / page_size; }
};

/// Some puzzles of a collection.
struct CollectionPage {
  static constexpr int version = 1;

  Stamp collection = 0;
  int index = 0;
  std::vector<Board> puzzles;
  /// One for each puzzle, or none yet.
  std::vector<Level> levels;
};

/// The start of the key of every collection.
inline constexpr const char* collections_prefix = "collection/";
/// The key of a collection.
std::string collection_key(Stamp id);
/// The key of a page.
std::string page_key(Stamp collection, int index);

/// `{"version", "id", "name", "count", "graded", "page", "problems"}`.
void transfer(Json& json, Collection& collection);
/// `{"version", "collection", "index", "puzzles", "levels"}`.
void transfer(Json& json, CollectionPage& page);

}  // namespace sudoku
