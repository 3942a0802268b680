#pragma once

#include <nlohmann/json.hpp>

#include "json/json.hpp"

namespace sudoku {

/// Builds a document from nlohmann/json's SAX events, and stops at `max_json_depth`. `json::parse` has no
/// such bound, and would add a second parser, for its callbacks, to the download.
class DocumentBuilder {
 public:
  using Node = nlohmann::json;

  explicit DocumentBuilder(Node& document) : next_(&document) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Node::number_integer_t value) { return add(value); }
  bool number_unsigned(Node::number_unsigned_t value) { return add(value); }
  /// No format of ours has fractions, so one can only be passed over or refused, as null is.
  bool number_float(Node::number_float_t /*value*/, const std::string& /*text*/) { return null(); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(Node::binary_t& /*value*/) { return false; }

  bool start_object(std::size_t /*size*/) { return open(Node::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Node::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    next_ = &(*open_[depth_ - 1]->get_ptr<Node::object_t*>())[name];
    return true;
  }
  static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                          const Node::exception& /*error*/) {
    return false;
  }

 private:
  bool add(Node value) {
    auto* items = depth_ > 0 ? open_[depth_ - 1]->get_ptr<Node::array_t*>() : nullptr;
    if (items != nullptr) next_ = &items->emplace_back();
    *next_ = std::move(value);
    return true;
  }
  bool open(Node::value_t type) {
    if (depth_ == max_json_depth) return false;
    add(type);
    open_[depth_++] = next_;
    return true;
  }
  bool close() {
    --depth_;
    return true;
  }

  std::array<Node*, max_json_depth> open_{};
  int depth_ = 0;
  /// Where the next value goes, unless an array is open.
  Node* next_;
};

}  // namespace sudoku
