#include "view/menu/settings_view.hpp"

#include "app/commands.hpp"

namespace sudoku {
namespace {

bool is_offered(const State& state, Setting setting) {
  if (setting == Setting::keep_awake) return state.device.can_keep_awake;
  if (setting == Setting::vibration) return state.device.can_vibrate;
  if (setting == Setting::auto_notes || setting == Setting::notation)
    return state.settings.on(Setting::expert);
  return true;
}

const char* section_of(Setting setting) {
  if (setting <= Setting::counts) return "look";
  if (setting <= Setting::reading_buttons) return "play";
  return setting <= Setting::notation ? "expert" : "language";
}

void add_switch(Part& body, const Settings& settings, Setting setting) {
  const std::string name = form_of(setting).name;
  const bool on = settings.on(setting);
  Part& row = body.add(section_of(setting), "switch").action("", cmd::Set{{setting, on ? "off" : "on"}});
  row.truth("", "aria-checked", on).text("name", say("setting.", name));
  if (setting == Setting::expert || setting == Setting::reading_buttons)
    row.text("about", say("setting.", name + ".about"));
}

void add_choices(Part& body, const Settings& settings, Setting setting) {
  const std::string name = form_of(setting).name;
  Part& group = body.add(section_of(setting), "choices").text("name", say("setting.", name));
  for (const std::string_view choice : form_of(setting).choices) {
    const std::string value = name + ':' + std::string(choice);
    Part& button = group.add("options", "button")
                       .action("", cmd::Set{{setting, choice}})
                       .text("", say("setting.", value));
    button.truth("", "aria-pressed", settings.is(setting, choice));
    if (setting == Setting::language && choice != "system") button.set("", "lang", choice);
  }
}

}  // namespace

void show_settings(Part& frame, const State& state) {
  Part& body = frame.text("title", "settings.title").add("body", "settings");
  for (int index = 0; index < setting_count; ++index) {
    const auto setting = static_cast<Setting>(index);
    if (!is_offered(state, setting)) continue;
    const std::string_view first = form_of(setting).choices.front();
    (first == "on" || first == "off" ? add_switch : add_choices)(body, state.settings, setting);
  }
}

}  // namespace sudoku
