#pragma once

#include <utility>
#include <vector>

namespace sudoku {

/// Adds an item to the end, and moves it forward past every item that `comes_after` it. On the way to a
/// playable board this stands in for `vector::insert`, which weighs a kilobyte for each type.
template <class Item, class Predicate>
void add_in_order(std::vector<Item>& items, Item item, Predicate comes_after) {
  items.push_back(std::move(item));
  for (std::size_t place = items.size() - 1; place > 0 && comes_after(items[place - 1]); --place)
    std::swap(items[place - 1], items[place]);
}

}  // namespace sudoku
