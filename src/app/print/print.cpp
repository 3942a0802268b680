#include "app/print/print.hpp"

#include "jobs/deal.hpp"

namespace sudoku {
namespace {

constexpr std::uint8_t no_or_yes[] = {0, 1};
constexpr std::uint8_t levels[] = {0, 1, 2, 3, 4, 5};
constexpr std::uint8_t puzzles_on_a_page[] = {1, 2, 4, 6};
constexpr std::uint8_t page_counts[] = {1, 2, 5, 10};

void choose(Turn& turn, PrintState& print) {
  const int level = print[PrintOption::level];
  const bool opened = turn.pressed("print") != nullptr;
  if (opened) {
    print.chosen[static_cast<int>(PrintOption::level)] =
        static_cast<std::uint8_t>(turn.state.game->header().level);
    turn.open(Sheet::print);
  }
  for (std::size_t option = 0; option < print_options.size(); ++option) {
    const Press* press = turn.pressed(print_options[option].name);
    for (const std::uint8_t value : print_options[option].values) {
      if (press != nullptr && press->number(value, value)) print.chosen[option] = value;
    }
  }
  if (!opened && level == print[PrintOption::level]) return;
  print.puzzles.clear();
  print.making = 0;
}

}  // namespace

constexpr std::array<PrintOptionForm, 6> print_options{{{"print-fresh", no_or_yes},
                                                        {"print-level", levels},
                                                        {"print-each", puzzles_on_a_page},
                                                        {"print-pages", page_counts},
                                                        {"print-large", no_or_yes},
                                                        {"print-solutions", no_or_yes}}};

void update_print(Turn& turn) {
  PrintState& print = turn.state.extras.print;
  const bool pressed = turn.is<Press>() != nullptr;
  if (pressed) {
    choose(turn, print);
    print.awaited = turn.pressed("print-now") != nullptr;
  }
  const Answered* answer = turn.answered(print.making);
  if (!turn.state.showing(Sheet::print) || (!pressed && answer == nullptr)) return;

  if (answer != nullptr) {
    const auto puzzle = Puzzle::from(from_json<Board>(answer->reply).value_or(Board{}));
    if (!puzzle) return turn.tell("library.failed");
    print.puzzles.push_back(*puzzle);
  }
  const bool all_made = print.puzzles.size() >= print.wanted();
  if (!all_made && print.making == 0) {
    print.making = turn.ask(DealJob{all_levels[print[PrintOption::level]], turn.new_seed()});
  }
  if (!print.awaited) return;
  turn.tell(all_made ? Text() : say("print.making"));
  if (all_made) turn.emit(Print{});
  print.awaited = !all_made;
}

}  // namespace sudoku
