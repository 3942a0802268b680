#include "logic/chains/implications.hpp"

#include <algorithm>

namespace sudoku {

Implications::Implications(const Grid& grid, Technique technique)
    : links(grid),
      grid_(grid),
      one_digit_(technique == Technique::nishio),
      dynamic_(technique != Technique::cell_forcing_chain),
      with_patterns_(technique == Technique::dynamic_forcing_chain_plus),
      largest_(unproved - 1) {
  while (base_rating(technique) + length_rating(largest_ + 1) > top_rating) --largest_;
  for (int group = 0; group < Links::max_groups; ++group) {
    whole_[group] = {links.groups[group].size, 0};
    for (const Links::Id id : links.groups[group]) whole_[group].ids ^= id;
  }
  sizes_.fill(unproved);
}

void Implications::follow(Literal assumption) {
  std::fill_n(sizes_.begin(), 2 * links.count, unproved);
  left_ = whole_;
  patterns_.clear();
  contradicted_ = false;
  count_ = 0;
  add(assumption, {assumption, 0}, 1);
  // What is on takes effect at once; what is off waits its turn.
  if (assumption % 2 == 1) follow_on(assumption);
  for (int next = 0; next < count_ && !contradicted_; ++next) {
    if (order_[next] % 2 == 0) follow_off(order_[next]);
    if (with_patterns_ && next + 1 == count_ && !contradicted_) find_patterns();
  }
}

void Implications::add(Literal literal, Reason reason, int size) {
  if (contradicted_ || size > largest_) return;
  sizes_[literal] = size;
  reasons_[literal] = reason;
  order_[count_++] = literal;
  contradicted_ = sizes_[literal ^ 1] != unproved;
}

void Implications::follow_on(Literal literal) {
  const int id = literal / 2;
  for (const std::uint16_t group : groups_of(id)) {
    for (const Links::Id other : links.groups[group]) {
      if (other != id && sizes_[2 * other] == unproved) add(2 * other, {literal, group}, sizes_[literal] + 1);
    }
  }
}

void Implications::follow_off(Literal literal) {
  const int id = literal / 2;
  const int first_new = count_;
  for (const std::uint16_t group : groups_of(id)) {
    const Remainder left(left_[group].count - 1, left_[group].ids ^ id);
    if (dynamic_) left_[group] = left;
    const Literal on = 2 * left.ids + 1;
    if (left.count != 1 || sizes_[on] != unproved) continue;
    const Reason reason{literal, group};
    add(on, reason, whole_[group].count == 2 ? sizes_[literal] + 1 : size_of_proof(on, reason));
  }
  for (int index = first_new, end = count_; index < end; ++index) follow_on(order_[index]);
}

Literal* Implications::list_parents(Literal literal, Reason reason, Literal* list) const {
  if (reason.trigger == literal) return list;
  if (reason.group >= Links::max_groups) {
    for (const Literal parent : patterns_[reason.group - Links::max_groups].parents) *list++ = parent;
  } else if (literal % 2 == 0) {
    *list++ = reason.trigger;
  } else {
    for (const Links::Id other : links.groups[reason.group]) {
      if (other != literal / 2) *list++ = 2 * other;
    }
  }
  return list;
}

int Implications::mark_proof(int count) {
  ++mark_;
  for (int index = 0; index < count; ++index) marks_[trace_[index]] = mark_;
  for (int next = 0; next < count; ++next) {
    const Literal* end = list_parents(trace_[next], reasons_[trace_[next]], &trace_[count]);
    for (const Literal* parent = &trace_[count]; parent != end; ++parent) {
      if (marks_[*parent] == mark_) continue;
      marks_[*parent] = mark_;
      trace_[count++] = *parent;
    }
  }
  return count;
}

int Implications::size_of_proof(Literal literal, Reason reason) {
  return 1 + mark_proof(static_cast<int>(list_parents(literal, reason, trace_.data()) - trace_.data()));
}

}  // namespace sudoku
