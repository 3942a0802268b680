#include "browser/page/mounted.hpp"

#include <algorithm>

#include "browser/page/catalogue.hpp"

namespace sudoku {
namespace {

/// The binding for the same place. It is nearly always at the same index, so the search starts there.
Part::Binding* counterpart(std::vector<Part::Binding>& bindings, const Part::Binding& binding,
                           std::size_t likely) {
  for (std::size_t offset = 0; offset < bindings.size(); ++offset) {
    Part::Binding& other = bindings[(likely + offset) % bindings.size()];
    if (same_name(other.slot, binding.slot) && same_name(other.attribute, binding.attribute)) return &other;
  }
  return nullptr;
}

}  // namespace

Mounted::Mounted(val root, const Part& part)
    : root_(std::move(root)), template_name_(part.template_name), key_(part.key) {
  const val elements = call(root_, "querySelectorAll", js("[data-slot]"));
  for (int index = 0, count = length_of(elements); index < count; ++index) {
    slots_.push_back({attribute_of(elements[index], "data-slot"), elements[index]});
  }
}

Mounted Mounted::from_template(const Part& part) {
  const val root = copy_template(part.template_name);
  word_markup(root);
  return {root, part};
}

bool Mounted::fits(const Part& part) const {
  return same_name(template_name_, part.template_name) && key_ == part.key;
}

void Mounted::show(Part part, bool reword) {
  if (part.grid) {
    if (!grid_) grid_ = std::make_unique<MountedBoard>(element("grid"));
    grid_->show(*part.grid, reword);
  }
  show_bindings(std::move(part.bindings), reword);
  for (const Part::List& wanted : part.lists) {
    const auto same_slot = [&](const List& list) { return same_name(list.slot, wanted.slot); };
    if (std::ranges::none_of(lists_, same_slot)) lists_.push_back({wanted.slot, {}});
  }
  for (List& list : lists_) {
    std::vector<Part> parts;
    for (Part::List& wanted : part.lists) {
      if (same_name(list.slot, wanted.slot)) parts.swap(wanted.parts);
    }
    show_list(list, std::move(parts), reword);
  }
}

const val& Mounted::element(const char* slot) const {
  for (const Slot& candidate : slots_) {
    if (candidate.name == slot) return candidate.element;
  }
  return root_;
}

void Mounted::apply(const Part::Binding& binding) const {
  const std::string words = worded(binding.value);
  if (binding.attribute == nullptr) return set_text(element(binding.slot), words);
  set_attribute(element(binding.slot), binding.attribute,
                binding.present ? std::optional<std::string_view>(words) : std::nullopt);
}

void Mounted::show_bindings(std::vector<Part::Binding> bindings, bool reword) {
  for (std::size_t index = 0; index < bindings.size(); ++index) {
    const Part::Binding& binding = bindings[index];
    Part::Binding* before = counterpart(bindings_, binding, index);
    if (reword || before == nullptr || before->present != binding.present || before->value != binding.value)
      apply(binding);
  }
  for (std::size_t index = 0; index < bindings_.size(); ++index) {
    const Part::Binding& before = bindings_[index];
    if (counterpart(bindings, before, index) == nullptr) apply({before.slot, before.attribute, false, {}});
  }
  bindings_.swap(bindings);
}

void Mounted::show_list(List& list, std::vector<Part> parts, bool reword) const {
  for (; list.items.size() > parts.size(); list.items.pop_back()) call(list.items.back().root_, "remove");
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const bool occupied = index < list.items.size();
    if (occupied && list.items[index].fits(parts[index])) {
      list.items[index].show(std::move(parts[index]), reword);
      continue;
    }
    Mounted fresh = from_template(parts[index]);
    fresh.show(std::move(parts[index]));
    if (occupied) {
      call(list.items[index].root_, "replaceWith", fresh.root_);
      list.items[index] = std::move(fresh);
    } else {
      call(element(list.slot), "append", fresh.root_);
      list.items.push_back(std::move(fresh));
    }
  }
}

}  // namespace sudoku
