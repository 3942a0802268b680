#pragma once

#include <memory>
#include <vector>

#include "browser/page/mounted_board.hpp"
#include "view/part.hpp"

namespace sudoku {

/// A `Part` in the document. It touches only what differs from the last part that it showed.
class Mounted {
 public:
  /// Takes over an element whose slots are as its markup has them.
  Mounted(val root, const Part& part);
  /// Makes a new element from the part's template, not yet in the document.
  static Mounted from_template(const Part& part);

  const val& root() const { return root_; }
  /// Null unless the part has a board.
  const MountedBoard* grid() const { return grid_.get(); }
  /// Whether `part` can be shown in these elements.
  bool fits(const Part& part) const;
  /// `reword` sets every text again, after a change of language.
  void show(Part part, bool reword = false);

 private:
  struct Slot {
    std::string name;
    val element;
  };
  struct List {
    const char* slot;
    std::vector<Mounted> items;
  };

  const val& element(const char* slot) const;
  void apply(const Part::Binding& binding) const;
  void show_bindings(std::vector<Part::Binding> bindings, bool reword);
  void show_list(List& list, std::vector<Part> parts, bool reword) const;

  val root_;
  const char* template_name_;
  int key_;
  std::vector<Slot> slots_;
  std::vector<Part::Binding> bindings_;
  std::vector<List> lists_;
  std::unique_ptr<MountedBoard> grid_;
};

}  // namespace sudoku
