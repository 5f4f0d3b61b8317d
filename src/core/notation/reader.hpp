// Reading is one streaming pass in three steps. The Scanner cuts the text into phrases at line ends and
// brackets. The PhraseReader turns each phrase into rows without their labels, or finds that it is prose.
// The Chooser offers the rows to a table of recognisers, which hand their boards to the Reader.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "notation/limits.hpp"
#include "queens/notation.hpp"

namespace queens::notation {

class Source;

/// A line that cannot be read. What follows it still can be.
class LineError : public InputError {
 public:
  using InputError::InputError;
};

class NoBoard : public InputError {
 public:
  using InputError::InputError;
};

/// Throws LineError.
[[noreturn]] void fail(int line, const std::string& problem);

/// A short, printable excerpt in quotes.
std::string excerpt(std::string_view text);

/// The size, if it is one that a board may have.
int checked_size(int size, int line);

/// How a board was written, so that its squares can be named in the same way. In the order of Labels.
enum class Spelling { from_zero, from_one, chess };

/// The first and the last line of a board, from 1.
struct Lines {
  int first = 0;
  int last = 0;
};

/// What the caller knows that the text does not say.
struct Purpose {
  /// The boards are meant as solutions and not as problems, so a star may be a queen.
  bool judges = false;
  /// Settles what a wrong board leaves open, and leaves stated totals to the caller. Boards of other sizes
  /// are still read.
  std::optional<int> expected_size = {};
  /// If this is set, it is told of the lines that cannot be read, and reading goes on after them.
  std::function<void(Lines, const LineError&)> on_refusal = {};
};

class Reader {
 public:
  Reader(const ReadOptions& options, std::function<void(Board)> on_board, Purpose purpose = {});

  /// Hands over every board. Throws InputError at the first line that is not understood, or if there is no
  /// board and no size is expected. To stop early, throw from a callback.
  void read(std::string_view bytes);
  void read(Source& source);

  const std::vector<std::string>& remarks() const { return remarks_; }
  /// Of the latest board.
  Spelling spelling() const { return spelling_; }
  /// Of the board that is being handed over.
  Lines lines;
  std::uint64_t boards() const { return boards_; }

  // The rest is for the recognisers.

  const ReadOptions& options() const { return options_; }
  const Purpose& purpose() const { return purpose_; }

  /// What the text so far says about the next board.
  struct Context {
    std::optional<int> stated_size;
    std::optional<int> likely_size;  ///< A number on the line before.
    int last_size = 0;
    Notation last_notation = Notation::list;
    bool was_sparse_list = false;  ///< It might have been a row of a grid, and was not.
    bool has_prose = false;
    bool is_size_a_field = false;        ///< Of JSON, and so no empty board by itself.
    bool has_ruler = false;              ///< Numbers over the columns came just before.
    std::optional<int> counter;          ///< In front of the latest list.
    std::uint64_t lists_after_zero = 0;  ///< Lists that may be a 0, and then a list from 1.
  } context;

  /// Pins and blocks that the text gives beside its solutions. They count from `base`, or else as those do.
  struct Problem {
    Board board;
    std::optional<int> base;
  };
  std::optional<Problem> problem;

  /// The size that the next board is likely to have, or 0.
  int size_about() const { return purpose_.expected_size.value_or(context.last_size); }

  /// Runs `read`, which is about these lines, and reports or passes on its LineError.
  template <class Read>
  void attempt(Lines about, Read read) {
    try {
      lines = about;
      read();
    } catch (const LineError& error) {
      if (!purpose_.on_refusal || ++refusals_ > max_refusals) throw;
      context.stated_size.reset();
      purpose_.on_refusal(about, error);
    }
  }

  /// Whether numbers from `lowest` to `highest` count from 0 or from 1 on a board of that size.
  int decide_base(int lowest, int highest, int size, int line);

  /// Applies the options and hands the board over. A list's must be valid, and its queens in order.
  void deliver(Board board, int line, Notation notation, int base = 0);

  /// A number on a line of its own must turn out to be a size, a total or a counter.
  void account_for(int number, int line);

  void remark(const std::string& text);

 private:
  struct LoneNumber {
    int value = 0;
    int line = 0;
    bool is_counter = false;
  };
  void settle_lone_numbers();

  ReadOptions options_;
  std::function<void(Board)> on_board_;
  Purpose purpose_;
  std::vector<std::string> remarks_;
  Spelling spelling_ = {};
  std::optional<int> earlier_base_;
  std::uint64_t boards_ = 0;
  std::size_t refusals_ = 0;
  std::vector<LoneNumber> unsettled_;
  std::uint64_t boards_before_number_ = 0;
  std::uint64_t like_boards_ = 0;  ///< The latest of one size and notation.
  int last_number_ = 0;
};

}  // namespace queens::notation
