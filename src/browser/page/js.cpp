#include "browser/page/js.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include <array>
#include <cstdint>
#include <map>

// `val::call` decodes the method's name from UTF-8 at every call. This takes it as a JavaScript string.
// clang-format off
EM_JS_DEPS(call_method, "$Emval");
EM_JS(emscripten::EM_VAL, call_method,
      (emscripten::EM_VAL object, emscripten::EM_VAL name, int count, emscripten::EM_VAL first,
       emscripten::EM_VAL second, emscripten::EM_VAL third, emscripten::EM_VAL fourth), {
  const target = Emval.toValue(object);
  const method = Emval.toValue(name);
  return Emval.toHandle(
      count == 0 ? target[method]() :
      count == 1 ? target[method](Emval.toValue(first)) :
      count == 2 ? target[method](Emval.toValue(first), Emval.toValue(second)) :
      target[method](Emval.toValue(first), Emval.toValue(second), Emval.toValue(third), Emval.toValue(fourth)));
})
// clang-format on

namespace sudoku {
namespace {

// embind hands arguments over by value.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
void run_handler(std::uintptr_t handler, val data, val argument) {
  reinterpret_cast<Handler>(handler)(data, argument);  // NOLINT(performance-no-int-to-ptr)
}

/// The JavaScript string of a literal. Making one costs more than most calls that use it.
const val& interned(const char* literal) {
  [[clang::no_destroy]] static std::map<const char*, val> strings;
  val& string = strings[literal];
  if (string.isUndefined()) string = val::u8string(literal);
  return string;
}

/// Calls a method with none, one, two or four arguments.
template <class... Arguments>
val invoke(const val& object, const char* method, const Arguments&... arguments) {
  static_assert(sizeof...(arguments) != 3);
  const std::array<emscripten::EM_VAL, 4> handles{arguments.as_handle()...};
  return val::take_ownership(call_method(object.as_handle(), interned(method).as_handle(),
                                         sizeof...(arguments), handles[0], handles[1], handles[2],
                                         handles[3]));
}

}  // namespace

val js(std::string_view text) {
  const std::string terminated(text);
  // The second way copies less, but would stop at a null character.
  return text.contains('\0') ? val(terminated) : val::u8string(terminated.c_str());
}

std::string text_of(const val& value) {
  return (value.isString() ? value : call(window(), "String", value)).as<std::string>();
}

std::string long_text_of(const val& value) {
  if (!value.isString()) return text_of(value);
  static const val encoder = construct(get(window(), "TextEncoder"));
  std::string text(3 * static_cast<std::size_t>(length_of(value)), '\0');
  const val room(emscripten::typed_memory_view(text.size(), reinterpret_cast<std::uint8_t*>(text.data())));
  const double written = number_of(get(call(encoder, "encodeInto", value, room), "written"));
  return text.substr(0, static_cast<std::size_t>(written));
}

double number_of(const val& value) { return value.isNumber() ? value.as<double>() : 0; }

bool truthy(const val& value) { return !!value; }

val get(const val& object, const char* name) { return object[interned(name)]; }

void put(const val& object, const char* name, const val& value) { val(object).set(interned(name), value); }

val call(const val& object, const char* method) { return invoke(object, method); }

val call(const val& object, const char* method, const val& first) { return invoke(object, method, first); }

val call(const val& object, const char* method, const val& first, const val& second) {
  return invoke(object, method, first, second);
}

std::optional<val> attempt(const val& object, const char* method, const val& first, const val& second) {
  const val result = invoke(loader(), "attempt", object, interned(method), first, second);
  return result.isUndefined() ? std::nullopt : std::optional(get(result, "value"));
}

val construct(const val& constructor, const val& first, const val& second) {
  return constructor.new_(first, second);
}

std::optional<val> attempt_new(const val& constructor, const val& argument) {
  const val arguments = val::array();
  call(arguments, "push", argument);
  return attempt(get(window(), "Reflect"), "construct", constructor, arguments);
}

val navigator() { return get(window(), "navigator"); }

const val& document() {
  static const val found = get(window(), "document");
  return found;
}

const val& window() {
  static const val found = val::global("window");
  return found;
}

const val& loader() {
  static const val found = get(window(), "sudoku");
  return found;
}

val callback(Handler handler, const val& data) {
  static const val runner = val::module_property("run_handler");
  return invoke(loader(), "callback", runner,
                val(static_cast<double>(reinterpret_cast<std::uintptr_t>(handler))), data, val::undefined());
}

void listen(const val& target, const char* event, Handler handler, const val& data) {
  call(target, "addEventListener", interned(event), callback(handler, data));
}

void then(const val& promise, Handler done, Handler failed, const val& data) {
  call(promise, "then", callback(done, data), callback(failed, data));
}

val after(int milliseconds, Handler handler, const val& data) {
  return call(window(), "setTimeout", callback(handler, data), val(milliseconds));
}

void ignore(const val& /*data*/, const val& /*argument*/) {}

val copy_template(const char* name) {
  val root = get(get(call(document(), "getElementById", js(std::string("t-") + name)), "content"),
                 "firstElementChild");
  if (call(root, "hasAttribute", interned("data-unwrap")).isTrue()) root = get(root, "firstElementChild");
  return call(document(), "importNode", root, val(true));
}

void set_attribute(const val& element, const char* name, std::optional<std::string_view> value) {
  if (value) {
    call(element, "setAttribute", interned(name), value->empty() ? interned("") : js(*value));
  } else {
    call(element, "removeAttribute", interned(name));
  }
}

std::string attribute_of(const val& element, const char* name) {
  const val value = call(element, "getAttribute", interned(name));
  return value.isNull() ? std::string() : text_of(value);
}

void set_text(const val& element, std::string_view text) {
  // Changing a text node in place spares the browser a new box.
  const val first = get(element, "firstChild");
  const bool one_text = !text.empty() && !first.isNull() && get(first, "nodeValue").isString() &&
                        get(first, "nextSibling").isNull();
  put(one_text ? first : element, "textContent", js(text));
}

val find(const val& root, std::string_view selector) { return call(root, "querySelector", js(selector)); }

int length_of(const val& list) { return static_cast<int>(number_of(get(list, "length"))); }

}  // namespace sudoku

EMSCRIPTEN_BINDINGS(page) { emscripten::function("run_handler", &sudoku::run_handler); }
