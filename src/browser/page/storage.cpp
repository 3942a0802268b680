#include "browser/page/storage.hpp"

#include "browser/page/database.hpp"
#include "browser/page/tickets.hpp"

namespace sudoku {
namespace {

bool (*report)(Action) = nullptr;
/// The last save of what the stores had refused.
Ticket latest_retry = Ticket::none;

const std::string& site_prefix() {
  [[clang::no_destroy]] static const std::string prefix = text_of(get(loader(), "prefix"));
  return prefix;
}

val local() { return get(loader(), "local"); }

/// Tells other tabs of a write where `localStorage`, whose own event does it for nothing, has failed.
/// Undefined where it is refused, as by a Firefox that blocks cookies.
const val& channel() {
  static const val opened = attempt_new(get(window(), "BroadcastChannel"), js(site_prefix())).value_or(val());
  return opened;
}

/// `change` is a storage event, or a message shaped like one.
void hear_other_tab(const val& change) {
  const std::string key = text_of(get(change, "key"));
  const val value = get(change, "newValue");
  if (!key.starts_with(site_prefix()) || !value.isString()) return;
  report(SavedElsewhere{{key.substr(site_prefix().size()), text_of(value)}});
}

void tell_other_tabs(const StoredItem& item) {
  const val change = val::object();
  put(change, "key", js(site_prefix() + item.key));
  put(change, "newValue", js(item.value));
  if (!item.value.empty()) attempt(channel(), "postMessage", change);
}

val new_work(Ticket ticket) {
  const val work = val::object();
  put(work, "ticket", js(ticket));
  put(work, "keys", val::array());
  put(work, "values", val::array());
  return work;
}

void write_items(const val& work, const val& store) {
  // A retry holds all that the one before it did, which must not land on top if it is run a second time.
  if (truthy(get(work, "isRetry")) && truthy(get(work, "retried")) && ticket_of(work) != latest_retry) return;
  const val keys = get(work, "keys");
  const val values = get(work, "values");
  for (int index = 0, count = length_of(keys); index < count; ++index) {
    const auto request = truthy(values[index]) ? attempt(store, "put", values[index], keys[index])
                                               : attempt(store, "delete", keys[index]);
    if (!request) return static_cast<void>(attempt(get(store, "transaction"), "abort"));
  }
}

void finish_save(const val& work, const val& done) {
  if (ticket_of(work) != Ticket::none) {
    report(Saved{ticket_of(work), done.isTrue() || truthy(get(work, "inLocal"))});
  } else if (!done.isTrue()) {
    report(StoreFailed{.database = true});
  }
}

void request_items(const val& work, const val& store) {
  const val prefixes = get(work, "keys");
  const val requests = val::array();
  put(work, "values", requests);
  for (int index = 0; index < length_of(prefixes); ++index) {
    const val first = truthy(get(work, "from")) ? get(work, "from") : prefixes[index];
    const val range =
        call(get(window(), "IDBKeyRange"), "bound", first, js(text_of(prefixes[index]) + "\uffff"));
    const val limit = get(work, "limit");
    call(requests, "push", call(store, "getAllKeys", range, limit), call(store, "getAll", range, limit));
  }
  put(work, "lastRead", call(requests, "at", val(-1)));
}

void finish_fetch(const val& work, const val& done) {
  Fetched fetched{.ticket = ticket_of(work), .complete = done.isTrue()};
  const val prefixes = get(work, "keys");
  for (int index = 0; index < length_of(prefixes); ++index) {
    std::vector<StoredItem> mirrored = read_local(fetched.prefixes.emplace_back(text_of(prefixes[index])));
    const auto result = [&](int offset) { return get(get(work, "values")[2 * index + offset], "result"); };
    const val keys = fetched.complete ? result(0) : val::array();
    const val values = fetched.complete ? result(1) : val::array();
    auto next = mirrored.begin();
    for (int row = 0, rows = length_of(keys); row < rows; ++row) {
      StoredItem item{text_of(keys[row]), long_text_of(values[row]), false, true};
      for (; next != mirrored.end() && next->key <= item.key; ++next) {
        item.in_local = next->key == item.key && next->value == item.value;
        if (!item.in_local) fetched.items.push_back(std::move(*next));
      }
      fetched.items.push_back(std::move(item));
    }
    for (; next != mirrored.end(); ++next) fetched.items.push_back(std::move(*next));
  }
  report(std::move(fetched));
}

void finish_unmirror(const val& work, const val& done) {
  if (!done.isTrue()) return;
  // Only what the database is seen to hold goes: a write may have failed, or another tab written since.
  const val keys = get(get(work, "values")[0], "result");
  const val values = get(get(work, "values")[1], "result");
  for (int row = 0, rows = length_of(keys); row < rows; ++row) {
    const std::string key = text_of(keys[row]);
    const auto mirrored = attempt(local(), "getItem", js(site_prefix() + key));
    if (mirrored && mirrored->strictlyEquals(values[row])) write_local(key, "");
  }
}

}  // namespace

void open_storage(bool (*listener)(Action)) {
  report = listener;
  open_database();
  listen(window(), "storage", [](const val&, const val& event) { hear_other_tab(event); });
  if (!truthy(channel())) return;
  listen(channel(), "message", [](const val&, const val& event) { hear_other_tab(get(event, "data")); });
}

std::vector<StoredItem> read_local(std::string_view prefix) {
  std::vector<StoredItem> items;
  const auto keys = attempt(get(window(), "Object"), "keys", local());
  if (!keys) return items;
  call(*keys, "sort");
  const val wanted = js(site_prefix() + std::string(prefix));
  for (int index = 0, count = length_of(*keys); index < count; ++index) {
    const val key = (*keys)[index];
    if (!call(key, "startsWith", wanted).isTrue()) continue;
    const auto value = attempt(local(), "getItem", key);
    if (value)
      items.push_back({text_of(key).substr(site_prefix().size()), long_text_of(*value), true, false});
  }
  return items;
}

bool write_local(std::string_view key, std::string_view value) {
  return attempt(local(), value.empty() ? "removeItem" : "setItem", js(site_prefix() + std::string(key)),
                 js(value))
      .has_value();
}

void perform(const Save& save) {
  const val work = new_work(save.ticket);
  const bool answered = save.ticket != Ticket::none;
  bool local_works = true;
  for (const StoredItem& item : save.items) {
    call(get(work, "keys"), "push", js(item.key));
    call(get(work, "values"), "push", js(item.value));
    if (!save.mirrored) continue;
    // After a failure nothing more is tried, or a damaged item could be removed without being set aside.
    local_works = local_works && write_local(item.key, item.value);
    if (!local_works) tell_other_tabs(item);
  }
  if (answered && save.mirrored) {
    put(work, "isRetry", val(true));
    latest_retry = save.ticket;
  }
  put(work, "inLocal", val(save.mirrored && local_works));
  transact({.writes = true, .begin = write_items, .finish = finish_save, .tell_success = answered}, work);
  if (!local_works && !answered) report(StoreFailed{.database = false, .items = save.items});
}

void perform(const Unmirror& unmirror) {
  const val work = new_work(Ticket::none);
  call(get(work, "keys"), "push", js(unmirror.prefix));
  transact({.begin = request_items, .finish = finish_unmirror}, work);
}

void perform(const Fetch& fetch) {
  const val work = new_work(fetch.ticket);
  for (const std::string& prefix : fetch.prefixes) call(get(work, "keys"), "push", js(prefix));
  put(work, "from", js(fetch.from));
  if (fetch.limit != 0) put(work, "limit", val(fetch.limit));
  transact({.begin = request_items, .finish = finish_fetch}, work);
}

}  // namespace sudoku
