// The arguments with which every verb is told its problem.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/command.hpp"
#include "notation/records.hpp"
#include "words/names.hpp"

namespace queens::app {

/// How the boards were written.
struct Spelling {
  bool counts_from_1 = false;

  /// For after squares have been named to the user, who may be counting otherwise.
  void remark_on_numbering() const;
};

/// --from, --base and --transpose, which write to `target`.
std::vector<Option> notation_options(ReadOptions& target);

/// "b4", or "ROW,COLUMN" from 0. Throws InputError if it is off a board of that size.
Square parse_square(std::string_view text, int size);

class ProblemArguments {
 public:
  /// The options write to this object, which must outlive them.
  std::vector<Option> options();

  /// The one board that the arguments describe. Throws InputError if it is larger than `max_size`.
  Board board(int max_size) const;

  /// Every board that they describe, as it is read. Choices made in reading are told on standard error.
  Spelling for_each_board(const std::function<void(Board)>& on_board, int max_size = max_board_size) const;

  /// The same, with the way in which the user named each board's squares, and any record that holds it.
  using OnLabelledBoard = std::function<void(Board, Labels, const notation::Record*)>;
  using OnBadRecord = decltype(notation::Reception::on_bad_record);
  Spelling for_each_labelled_board(const OnLabelledBoard& on_board, const OnBadRecord& on_bad_record,
                                   int max_size = max_board_size) const;

  /// For a verb that expects solutions: a star may then be a queen, and 2413 is a list unless --queen is
  /// given.
  void expect_solutions() { expects_solutions_ = true; }

  /// Whether the user gave a size, or a mistyped one, and nothing more.
  bool is_only_a_size() const;

 private:
  void read(const notation::Reception& reception, int max_size) const;

  std::optional<std::string> source_;
  std::vector<std::string> queens_;
  std::vector<std::string> blocked_;
  ReadOptions reading_;
  std::optional<std::uint64_t> wanted_board_;
  bool wants_last_ = false;
  bool expects_solutions_ = false;
};

}  // namespace queens::app
