#pragma once

#include <filesystem>
#include <set>

#include "support/phone.hpp"

namespace sudoku::test {

/// The value of an attribute in a tag, or nothing.
inline std::string attribute_in(std::string_view tag, const std::string& name) {
  const std::size_t start = tag.find(' ' + name + "=\"");
  if (start == std::string_view::npos) return {};
  tag.remove_prefix(start + name.size() + 3);
  return std::string(tag.substr(0, tag.find('"')));
}

/// What the markup gives a template.
struct Markup {
  std::vector<Press> presses;
  /// The actions of its text fields.
  std::vector<std::string> inputs;
  std::set<std::string, std::less<>> slots{""};
};

/// Every template of the site by name, with the page itself as `page`.
inline std::map<std::string, Markup> read_markup() {
  std::string html = read_file("web/index.html");
  for (const auto& name : std::set<std::filesystem::path>(
           std::filesystem::directory_iterator(SUDOKU_ROOT "/web/templates"), {})) {
    html += read_file("web/templates/" + name.filename().string());
  }
  std::map<std::string, Markup> templates;
  Markup* open = &templates["page"];
  for (std::size_t start = html.find('<'); start != std::string::npos; start = html.find('<', start + 1)) {
    const std::string_view tag = std::string_view(html).substr(start, html.find('>', start) - start);
    if (tag.starts_with("<template")) open = &templates[attribute_in(tag, "id").substr(2)];
    open->slots.insert(attribute_in(tag, "data-slot"));
    if (const auto name = attribute_in(tag, "data-input"); !name.empty()) open->inputs.push_back(name);
    if (const auto name = attribute_in(tag, "data-action"); !name.empty()) {
      open->presses.push_back({name, attribute_in(tag, "data-value")});
    }
  }
  return templates;
}

}  // namespace sudoku::test
