#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "app/command.hpp"
#include "view/board_view.hpp"
#include "words/text.hpp"

namespace sudoku {

/// A piece of the screen: which `<template>` it is a copy of, and what goes into its slots.
///
/// A slot is an element marked `data-slot="name"`; the slot `""` is the template's root. Names of
/// templates, slots and attributes are kept as pointers, so they must be literals. The browser compares
/// each part with the last one and touches only what differs; what is no longer set is cleared.
class Part {
 public:
  /// One text or attribute.
  struct Binding {
    const char* slot;
    /// Null for the element's text.
    const char* attribute;
    bool present;
    Text value;
  };

  /// The parts inside one slot.
  struct List {
    const char* slot;
    std::vector<Part> parts;
  };

  /// Parts in one place with the same template but different keys share no elements.
  explicit Part(const char* template_name, int key = 0);
  Part(Part&& other) noexcept;
  Part& operator=(Part&& other) noexcept;
  ~Part();

  /// Sets a slot's text.
  Part& text(const char* slot, Text words);
  /// Sets a slot's text to the catalogue's message `key`.
  Part& text(const char* slot, const char* key);
  /// Sets an attribute to words in the player's language.
  Part& set(const char* slot, const char* attribute, Text words);
  /// Sets an attribute.
  Part& set(const char* slot, const char* attribute, std::string_view value);
  /// Sets an attribute to a number, written without separators.
  Part& set(const char* slot, const char* attribute, std::int64_t value);
  /// Sets an ARIA state to `true` or `false`.
  Part& truth(const char* slot, const char* attribute, bool holds);
  /// Adds or removes an attribute that has no value.
  Part& flag(const char* slot, const char* attribute, bool present);
  /// Shows or hides a slot.
  Part& show(const char* slot, bool shown);
  /// Makes a slot send a command.
  template <class AnyCommand>
  Part& action(const char* slot, const AnyCommand& command) {
    return send(slot, press_of(command));
  }
  /// Draws a board in the slot `grid`.
  Part& board(const BoardView& board);

  /// Appends a part to a slot, and returns it. The reference lasts until the next one is added there.
  Part& add(const char* slot, Part part);
  /// Appends a copy of a template to a slot, and returns it.
  Part& add(const char* slot, const char* template_name);

  const char* template_name;
  int key;
  std::vector<Binding> bindings;
  std::vector<List> lists;
  std::unique_ptr<BoardView> grid;

 private:
  Part& send(const char* slot, const Press& press);
};

/// Whether two names of slots, attributes or templates are the same; either may be null.
bool same_name(const char* one, const char* other);

}  // namespace sudoku
