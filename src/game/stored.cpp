#include "game/stored.hpp"

namespace sudoku {
namespace {

struct Versioned {
  int version = 0;
};

void transfer(Json& json, Versioned& versioned) { json.field("version", versioned.version); }

}  // namespace

void transfer_version(Json& json, int current) {
  int version = current;
  json.field("version", version, current);
  json.require(version >= 1);
}

Unreadable why_unreadable(std::string_view text, int current) {
  const auto found = from_json<Versioned>(text);
  return found && found->version > current ? Unreadable::later_version : Unreadable::damaged;
}

}  // namespace sudoku
