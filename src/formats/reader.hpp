#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "formats/entry.hpp"
#include "formats/reading/encoding.hpp"
#include "formats/reading/findings.hpp"
#include "formats/reading/forms.hpp"
#include "formats/reading/line_splitter.hpp"

namespace sudoku {

/// How much a reader takes, and what it leaves out.
struct ReaderOptions {
  /// The most bytes of input; 0 for any number.
  int max_bytes = 0;
  /// The most entries, good or bad; 0 for any number.
  int max_puzzles = 0;
  /// A full grid that completes the puzzle before it is left out as its solution. This keeps it if it is a
  /// bare line of 81 digits, so that a list in gives a list of the same length out.
  bool keep_every_line = false;
};

/// The game's limits on one file.
inline constexpr ReaderOptions game_limits{.max_bytes = 20 * 1024 * 1024, .max_puzzles = 100'000};

/// Finds the grids in a stream of bytes, in any mix of the forms of `docs/formats.md`, without judging them.
/// Time is linear in the input, and memory in the size of one chunk.
class Reader {
 public:
  explicit Reader(const ReaderOptions& options = {});
  ~Reader();

  /// Reads the next bytes, cut anywhere. Returns what they completed, in order, valid until the next call.
  std::span<const Entry> feed(std::string_view bytes);
  /// Ends the input and returns the rest; one `no_puzzle` if there was nothing at all.
  std::span<const Entry> finish();

  /// Whether the input is a binary file of a known kind, or passed a limit of the options. The last entry
  /// said which, and further input is ignored.
  bool stopped() const { return stopped_; }
  /// The name that the file gives its collection, or nothing: a short line of valid UTF-8, and only text.
  const std::string& name() const { return output_.name; }

 private:
  void look_for_signature(std::string_view bytes);
  void read_lines(std::string_view text);
  void read_text();
  void pass_on_found();
  void pass_on(Entry&& entry, bool plain_line);
  void stop(const Entry& refusal);

  ReaderOptions options_;
  reading::Transcoder transcoder_;
  reading::LineSplitter lines_;
  reading::Forms forms_;
  reading::Findings found_;
  reading::Findings output_;

  std::string first_bytes_;
  Board previous_{};
  bool previous_refused_ = false;
  std::int64_t line_ = 1;
  std::int64_t bytes_ = 0;
  std::int64_t entries_ = 0;
  bool is_binary_ = false;
  bool stopped_ = false;
};

}  // namespace sudoku
