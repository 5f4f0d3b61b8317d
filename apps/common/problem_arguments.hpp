// The arguments with which every verb is told its problem.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/command.hpp"
#include "queens/notation.hpp"

namespace queens::app {

/// How the boards were written.
struct Spelling {
  bool counts_from_1 = false;

  /// For after squares have been named to the user, who may be counting otherwise.
  void remark_on_numbering() const;
};

class ProblemArguments {
 public:
  /// The options write to this object, which must outlive them.
  std::vector<Option> options();

  /// The one board that the arguments describe. Throws InputError if it is larger than `max_size`.
  Board board(int max_size) const;

  /// Every board that they describe, as it is read. Choices made in reading are told on standard error.
  Spelling for_each_board(const std::function<void(Board)>& on_board, int max_size = max_board_size) const;

  /// For a verb that has no use for an empty board: 2413 is then a list, unless --queen is given.
  void prefer_digits_as_board() { prefers_digits_as_board_ = true; }

  /// Whether the user gave a size, or a mistyped one, and nothing more.
  bool is_only_a_size() const;

 private:
  Spelling read(const std::function<void(Board)>& on_board, int max_size) const;

  std::optional<std::string> source_;
  std::vector<std::string> queens_;
  std::vector<std::string> blocked_;
  ReadOptions reading_;
  std::optional<std::uint64_t> wanted_board_;
  bool prefers_digits_as_board_ = false;
};

}  // namespace queens::app
