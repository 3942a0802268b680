#include "browser/page/extras/exchange.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "browser/page/catalogue.hpp"
#include "browser/page/extras/engine.hpp"
#include "browser/page/loop.hpp"

namespace sudoku {
namespace {

struct Held {
  /// What was last offered.
  val blob;
  /// The job that is reading it.
  Ticket reader = 0;
  /// Safari forgets a chooser that nothing refers to.
  val chooser;
  /// While a copy is promised: what hands over its text, and the promise of the write.
  val keep_promise;
  val copying;
};

Held& held() {
  [[clang::no_destroy]] static Held only;
  return only;
}

val array_of(const val& item) { return call(get(window(), "Array"), "of", item); }

val object_of(const char* name, const val& value) {
  const val object = val::object();
  put(object, name, value);
  return object;
}

val blob_of(const val& pieces, const char* type = "text/plain") {
  return construct(get(window(), "Blob"), pieces, object_of("type", js(type)));
}

void fail(const val& ticket, const val& /*error*/) {
  dispatch(Answered{static_cast<Ticket>(number_of(ticket))});
}

void succeed(const val& ticket, const val& /*result*/) {
  dispatch(Answered{static_cast<Ticket>(number_of(ticket)), "done"});
}

void offer(const val& blob) {
  if (!truthy(blob)) return;
  held().blob = blob;
  held().reader = 0;
  const val name = get(blob, "name");
  const double size = std::min<double>(number_of(get(blob, "size")), std::numeric_limits<int>::max());
  dispatch(Offered{name.isString() ? text_of(name) : "", static_cast<int>(size)});
}

void offer_text(const val& /*data*/, const val& text) { offer(blob_of(array_of(text))); }

/// For a paste or a drop.
void offer_transfer(const val& event, const val& transfer) {
  const val file = get(transfer, "files")[0];
  const val text = call(transfer, "getData", js("text"));
  const val target = get(event, "target");
  const bool in_field = attempt(target, "matches", js("input,textarea")).value_or(val()).isTrue();
  // A field that is in use is being edited. An empty one keeps a short text too, in case it needs mending.
  if (in_field && !truthy(file) && (truthy(get(target, "value")) || truthy(get(target, "inputMode")))) return;
  constexpr int longest_kept = 10'000;
  if (!in_field || truthy(file) || length_of(text) > longest_kept) call(event, "preventDefault");
  // A spreadsheet copies its cells as text and as a picture; a file manager copies a file and its name.
  const bool use_file = truthy(file) && !(truthy(text) && text_of(get(file, "type")).starts_with("image"));
  use_file ? offer(file) : offer_text(val(), text);
}

void choose_file() {
  // No `accept`: iOS would grey out every file whose extension it does not know.
  const val chooser = held().chooser = call(document(), "createElement", js("input"));
  put(chooser, "type", js("file"));
  listen(chooser, "change", [](const val& input, const val&) { offer(get(input, "files")[0]); }, chooser);
  call(chooser, "click");
}

/// Calls a method of the clipboard, which a page that is not secure lacks.
void use_clipboard(const char* method, const val& argument, Handler done, Handler failed, const val& data) {
  const auto promise = attempt(get(navigator(), "clipboard"), method, argument);
  promise ? then(*promise, done, failed, data) : failed(data, val());
}

void promise_copy() {
  const val item_type = get(window(), "ClipboardItem");
  if (!truthy(item_type)) return;
  const val text = construct(get(window(), "Promise"),
                             callback([](const val&, const val& keep) { held().keep_promise = keep; }));
  held().copying = call(get(navigator(), "clipboard"), "write",
                        array_of(construct(item_type, object_of("text/plain", text))));
  then(held().copying, ignore, ignore);
}

void copy(const val& pieces, const val& ticket) {
  const val keep_promise = std::exchange(held().keep_promise, val());
  const bool abandoned = length_of(pieces) == 0;
  if (truthy(keep_promise)) {
    call(keep_promise, "call", val(), abandoned ? call(get(window(), "Promise"), "reject") : blob_of(pieces));
    then(held().copying, succeed, fail, ticket);
  } else if (!abandoned) {
    use_clipboard("writeText", call(pieces, "join", js("")), succeed, fail, ticket);
  }
}

/// `link` is `{url, ticket}`.
void copy_link(const val& link, const val& error) {
  if (truthy(error) && text_of(get(error, "name")) == "AbortError") return;
  use_clipboard(
      "writeText", get(link, "url"),
      [](const val& copied, const val&) { succeed(get(copied, "ticket"), val()); },
      [](const val& left, const val&) {
        call(window(), "prompt", js(worded(say("share.copyByHand"))), get(left, "url"));
      },
      link);
}

void share_link(const val& fragment, const val& ticket) {
  const val url = get(construct(get(window(), "URL"), fragment, get(document(), "URL")), "href");
  const val link = object_of("url", url);
  const auto sharing = attempt(navigator(), "share", object_of("url", url));
  put(link, "ticket", ticket);
  sharing ? then(*sharing, ignore, copy_link, link) : copy_link(link, val());
}

void download(const val& pieces, std::string_view name, const val& ticket) {
  const val today = call(get(window(), "Date").new_(), "toLocaleDateString", js("sv"));  // as 2026-12-31
  const val link = call(document(), "createElement", js("a"));
  const val url = call(get(window(), "URL"), "createObjectURL", blob_of(pieces, "application/octet-stream"));
  put(link, "href", url);
  put(link, "download", call(js(name), "replace", js("*"), today));
  call(link, "click");
  constexpr int time_to_choose_a_folder = 600'000;
  after(
      time_to_choose_a_folder,
      [](const val& used, const val&) { call(get(window(), "URL"), "revokeObjectURL", used); }, url);
  succeed(ticket, val());
}

}  // namespace

void watch_exchanges() {
  listen(document(), "paste",
         [](const val&, const val& event) { offer_transfer(event, get(event, "clipboardData")); });
  listen(document(), "drop",
         [](const val&, const val& event) { offer_transfer(event, get(event, "dataTransfer")); });
  listen(document(), "dragover", [](const val&, const val& event) { call(event, "preventDefault"); });
  listen(document(), "input", [](const val&, const val& event) {
    const val field = get(event, "target");
    std::string name = attribute_of(field, "data-input");
    if (!name.empty()) dispatch(Press{std::move(name), text_of(get(field, "value"))});
  });
}

void perform(const Exchange& exchange) {
  const val ticket(exchange.ticket);
  const val pieces = val::array();
  for (const std::string& piece : exchange.pieces) call(pieces, "push", js(piece));
  switch (exchange.kind) {
    case Exchange::Kind::choose_file:
      return choose_file();
    case Exchange::Kind::paste:
      return use_clipboard("readText", val(), offer_text, fail, ticket);
    case Exchange::Kind::offer:
      return offer(blob_of(pieces));
    case Exchange::Kind::share_link:
      return share_link(pieces[0], ticket);
    case Exchange::Kind::promise_copy:
      return promise_copy();
    case Exchange::Kind::copy:
      return copy(pieces, ticket);
    case Exchange::Kind::download:
      return download(pieces, exchange.name, ticket);
  }
}

void perform(const ReadOffered& read) {
  held().reader = read.ticket;
  const val job = object_of("ticket", val(read.ticket));
  put(job, "request", js(read.request));
  then(
      call(call(held().blob, "slice", val(read.from), val(read.to)), "arrayBuffer"),
      [](const val& asked, const val& buffer) {
        const val bytes = construct(get(window(), "Uint8Array"), buffer);
        put(asked, "payload", bytes);
        if (truthy(get(asked, "request"))) return queue_job(asked);
        dispatch(Answered{static_cast<Ticket>(number_of(get(asked, "ticket"))), bytes.as<std::string>()});
      },
      [](const val& asked, const val& error) { fail(get(asked, "ticket"), error); }, job);
}

val hold_rest_of(Ticket ticket, const val& reply) {
  const double end = number_of(call(reply, "indexOf", js("\n")));
  if (end < 0) return reply;
  if (ticket == held().reader) held().blob = blob_of(array_of(call(reply, "slice", val(end + 1))));
  return call(reply, "slice", val(0), val(end));
}

}  // namespace sudoku
