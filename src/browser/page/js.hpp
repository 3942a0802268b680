#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>

// Small helpers over embind. Each form of call that embind sees adds to the download, so calls go
// through `call`, which takes and returns `val` alone. Names given as `const char*` must be literals.

namespace sudoku {

using emscripten::val;

/// A JavaScript string, from UTF-8.
val js(std::string_view text);
/// The UTF-8 of any value, as `String()` gives it.
std::string text_of(const val& value);
/// The same. It takes longer to begin, but is quicker for hundreds of characters.
std::string long_text_of(const val& value);
/// A number, or 0 for anything else.
double number_of(const val& value);
/// Whether JavaScript counts a value as true.
bool truthy(const val& value);

/// A property.
val get(const val& object, const char* name);
/// Sets a property.
void put(const val& object, const char* name, const val& value);
/// Calls a method.
val call(const val& object, const char* method);
/// Calls a method with one argument.
val call(const val& object, const char* method, const val& first);
/// Calls a method with two arguments.
val call(const val& object, const char* method, const val& first, const val& second);
/// Calls a method that may throw, or an object that may be missing; nothing if it did or is.
std::optional<val> attempt(const val& object, const char* method, const val& first = val::undefined(),
                           const val& second = val::undefined());
/// `new constructor(first, second)`.
val construct(const val& constructor, const val& first = val::undefined(),
              const val& second = val::undefined());

/// `new constructor(argument)`; nothing if that throws.
std::optional<val> attempt_new(const val& constructor, const val& argument);

/// `navigator`.
val navigator();
/// `document`.
const val& document();
/// `window`.
const val& window();
/// What the loader hands over: `Sudoku` in `web/globals.d.ts`.
const val& loader();

/// What a callback does, with the data that it was made with and its first argument.
using Handler = void (*)(const val& data, const val& argument);
/// A JavaScript function that runs `handler`. It holds nothing in C++, so it never needs freeing.
val callback(Handler handler, const val& data = val::undefined());
/// Adds an event listener.
void listen(const val& target, const char* event, Handler handler, const val& data = val::undefined());
/// Waits for a promise.
void then(const val& promise, Handler done, Handler failed, const val& data = val::undefined());
/// Runs `handler` later, and returns the timer.
val after(int milliseconds, Handler handler, const val& data = val::undefined());
/// A handler that does nothing.
void ignore(const val& data, const val& argument);

/// A copy of the root of the `<template>` whose id is `t-` and `name`. Of an `<svg data-unwrap>` it copies
/// the child, since only inside `<svg>` does the parser make SVG elements.
val copy_template(const char* name);
/// Sets an attribute, or removes it.
void set_attribute(const val& element, const char* name, std::optional<std::string_view> value);
/// An attribute, or an empty string.
std::string attribute_of(const val& element, const char* name);
/// Replaces an element's content with text.
void set_text(const val& element, std::string_view text);
/// The first descendant that matches, or null.
val find(const val& root, std::string_view selector);
/// The `length` of an array or a list of nodes.
int length_of(const val& list);

}  // namespace sudoku
