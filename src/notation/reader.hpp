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

  /// Applies the options and hands the board over.
  void deliver(Board board, int line);
  bool has_delivered() const { return has_delivered_; }

  void remark(const std::string& text);

  /// Returns the remarks. Throws InputError if there was no board.
  std::vector<std::string> finish();

 private:
  ReadOptions options_;
  const std::function<void(Board)>& on_board_;
  std::vector<std::string> remarks_;
  std::optional<int> earlier_base_;
  bool has_delivered_ = false;
};

}  // namespace queens::notation
