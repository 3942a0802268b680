#include "game/game.hpp"

#include <algorithm>
#include <ranges>

namespace sudoku {

std::expected<Game, PuzzleError> Game::start(const GameHeader& header) {
  const auto puzzle = Puzzle::from(header.givens);
  if (!puzzle) return std::unexpected(puzzle.error());
  return Game(header, *puzzle);
}

Game::Game(const GameHeader& header, const Puzzle& puzzle)
    : header_(header), puzzle_(puzzle), replayed_{.position = Position(puzzle.givens())} {}

std::optional<Cell> Game::append(Record record) {
  log_.push_back(std::move(record));
  return replay(log_.back());
}

bool Game::merge(std::vector<Record> records) {
  const std::size_t known = log_.size();
  const Stamp last = last_stamp();
  log_ = united(std::move(log_), std::move(records));
  std::size_t replayed = known;
  if (known > 0 && log_[known - 1].stamp != last) {
    replayed_ = {.position = Position(puzzle_.givens())};
    replayed = 0;
  }
  for (const Record& record : std::span(log_).subspan(replayed)) replay(record);
  return log_.size() > known;
}

std::optional<Cell> Game::replay(const Record& record) {
  replayed_.elapsed = std::max(replayed_.elapsed, record.elapsed);
  switch (record.kind) {
    case Record::Kind::move:
      replayed_.touched |= !record.automatic;
      return play(record.move);
    case Record::Kind::undo:
      return undo(record.steps);
    case Record::Kind::redo:
      return redo();
    case Record::Kind::hint:
      ++replayed_.hints;
      break;
    case Record::Kind::time:
      break;
  }
  return std::nullopt;
}

std::optional<Cell> Game::play(const Move& move) {
  PlayedMove played;
  for (const Change& change : move) {
    const int before = position().at(change.cell, change.layer);
    if (before == change.value || (is_given(change.cell) && change.layer != Layer::colour)) continue;
    played.push_back({change, static_cast<std::uint16_t>(before)});
    replayed_.position.set(change.cell, change.layer, change.value);
    if (change.layer == Layer::digit && is_wrong(change.cell)) ++replayed_.mistakes;
  }
  if (played.empty()) return std::nullopt;
  while (replayed_.moves.size() > replayed_.standing) replayed_.moves.pop_back();
  replayed_.moves.push_back(std::move(played));
  replayed_.undone.clear();
  return replayed_.moves[replayed_.standing++].front().change.cell;
}

std::optional<Cell> Game::undo(std::size_t steps) {
  steps = std::min(steps, replayed_.standing);
  if (steps == 0) return std::nullopt;
  replayed_.undone.push_back(steps);
  for (; steps > 0; --steps) {
    const PlayedMove& move = replayed_.moves[--replayed_.standing];
    for (const Edit& edit : std::views::reverse(move)) {
      replayed_.position.set(edit.change.cell, edit.change.layer, edit.before);
    }
  }
  return replayed_.moves[replayed_.standing].front().change.cell;
}

std::optional<Cell> Game::redo() {
  if (!can_redo()) return std::nullopt;
  for (std::size_t steps = replayed_.undone.back(); steps > 0; --steps) {
    for (const Edit& edit : replayed_.moves[replayed_.standing++]) {
      replayed_.position.set(edit.change.cell, edit.change.layer, edit.change.value);
    }
  }
  replayed_.undone.pop_back();
  return moves().back().front().change.cell;
}

void transfer(Json& json, GameHeader& header) {
  transfer_stamp(json, "id", header.id);
  json.field("puzzle", header.givens);
  json.field("level", header.level);
  json.optional_field("day", header.day);
  json.optional_field("collection", header.collection);
  if (json.reading() || header.own) json.optional_field("own", header.own);
  constexpr int year_2200 = 84'006;
  json.require(!header.day || (*header.day >= 0 && *header.day < year_2200));
}

}  // namespace sudoku
