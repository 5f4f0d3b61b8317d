// What the readers of the several notations share: the options, the remarks and the way out for boards.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "queens/notation.hpp"

namespace queens::notation {

[[noreturn]] void fail(int line, const std::string& problem);

/// A short, printable excerpt in quotes.
std::string excerpt(std::string_view text);

/// The size, if it is one that a board may have.
int checked_size(int size, int line);

class Reader {
 public:
  Reader(const ReadOptions& options, const std::function<void(Board)>& on_board);

  const ReadOptions& options() const { return options_; }

  /// A size that the text has stated for the next board.
  std::optional<int> stated_size;

  /// Whether numbers from `lowest` to `highest` count from 0 or from 1 on a board of that size.
  int decide_base(int lowest, int highest, int size, int line);

  /// Whether the numbers of any board so far counted from 1.
  bool counted_from_1 = false;

  /// Applies the options and hands the board over. `if_too_small` ends the error for a board that falls short
  /// of the given size.
  void deliver(Board board, int line, std::string_view if_too_small = {});
  bool has_delivered() const { return has_delivered_; }

  void remark(const std::string& text);

  /// Takes note of text that is not read, so that a board in an unknown notation is not lost in silence.
  void leave_out(std::string_view text, int line);

  /// Returns the remarks. Throws InputError if there was no board.
  std::vector<std::string> finish();

 private:
  ReadOptions options_;
  const std::function<void(Board)>& on_board_;
  std::vector<std::string> remarks_;
  std::optional<int> earlier_base_;
  bool has_delivered_ = false;
  int lines_left_out_ = 0;
  int first_left_out_ = 0;
  int last_left_out_ = 0;
};

/// Recognises the notation and reads every board. `Reader::finish` is left to the caller.
void read_stream(std::istream& input, Reader& reader);

}  // namespace queens::notation
