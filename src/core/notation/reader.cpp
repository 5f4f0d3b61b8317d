#include "notation/reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/geometry.hpp"
#include "board/symmetry.hpp"
#include "notation/scanner.hpp"
#include "notation/text.hpp"

namespace queens {
namespace notation {
namespace {

/// A solution that drops a pin then has two queens in its row, just as with --queen.
void add_problem(const Reader::Problem& problem, int base_of_solution, Board& board) {
  const int base = problem.base.value_or(base_of_solution);
  for (const auto [row, column] : problem.board.queens) board.queens.push_back({row - base, column - base});
  for (const auto [row, column] : problem.board.blocked) board.blocked.push_back({row - base, column - base});
  board.excluded = problem.board.excluded;
  sort_distinct(board.queens);
}

}  // namespace

void fail(int line, const std::string& problem) { throw LineError(fmt::format("line {} {}", line, problem)); }

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 24;
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, ' ');
  return fmt::format("\"{}{}\"", shown, text.size() > longest ? "..." : "");
}

int checked_size(int size, int line) {
  if (size >= 1 && size <= max_board_size) return size;
  fail(line, fmt::format("gives a size that is too {}; it must be from 1 to {}", size < 1 ? "small" : "large",
                         max_board_size));
}

Reader::Reader(const ReadOptions& options, std::function<void(Board)> on_board, Purpose purpose)
    : options_(options), on_board_(std::move(on_board)), purpose_(std::move(purpose)) {
  if (options.base && *options.base != 0 && *options.base != 1) throw InputError("the base must be 0 or 1");
  if (options.diagonals && *options.diagonals < 0) throw InputError("the number of diagonals is negative");
  if (options.size) validate(Board{*options.size});
}

void Reader::read(std::string_view bytes) {
  Source source(bytes);
  read(source);
}

void Reader::read(Source& source) {
  Scanner(*this).read(source);
  if (purpose_.expected_size) return;
  if (boards_ == 0 && context.stated_size && !context.has_prose && !context.is_size_a_field)
    deliver({*context.stated_size}, 1, Notation::param);
  if (boards_ == 0) throw NoBoard("no board found; write a list such as 1 3 0 2, or a grid of Q and dots");
  settle_lone_numbers();
  if (boards_ > 1 && context.lists_after_zero == boards_)
    remark("Every list begins with 0; if that slot is unused and the rest count from 1, say --base 1.");
}

int Reader::decide_base(int lowest, int highest, int size, int line) {
  if (highest > size) {
    const std::string number = highest == huge_number ? "a huge number" : std::to_string(highest);
    fail(line, fmt::format("holds {}, which is off a board of size {}", number, size));
  }
  if (lowest == 0 && highest == size) {
    fail(line,
         fmt::format("holds both 0 and {0}, but a board of size {0} counts from 0 to {1} or from 1 to {0}",
                     size, size - 1));
  }
  if (lowest == 0 || highest == size) {
    const int base = lowest == 0 ? 0 : 1;
    if (options_.base.value_or(base) != base) {
      fail(line,
           fmt::format("holds {}, so it cannot count from {}; leave out --base", base * size, 1 - base));
    }
    earlier_base_ = base;
    return base;
  }
  if (options_.base) return *options_.base;
  if (purpose_.expected_size) return earlier_base_.value_or(0);  // It is no solution either way.
  if (!earlier_base_) fail(line, "could count from 0 or from 1; say which with --base 0 or --base 1");
  remark(
      fmt::format("A board that could count from 0 or from 1 is read from {}, like the one before it; "
                  "--base decides.",
                  *earlier_base_));
  return *earlier_base_;
}

void Reader::deliver(Board board, int line, Notation notation, int base) {
  const bool is_list = notation == Notation::list && !problem;
  if (problem) add_problem(*problem, base, board);
  if (purpose_.expected_size) context.stated_size.reset();  // The judge compares the sizes.
  for (const std::optional<int> expected : {std::exchange(context.stated_size, {}), options_.size}) {
    if (expected.value_or(board.size) == board.size) continue;
    const bool can_be_padded = board.size < *expected && is_list;
    fail(line, fmt::format("has a board of size {}, but the size is given as {}{}", board.size, *expected,
                           can_be_padded ? "; pad the list with a . for each empty row" : ""));
  }
  try {
    if (!is_list) validate(board);
  } catch (const InputError& error) {
    fail(line, fmt::format("has a board where {}", error.what()));
  }
  if (options_.diagonals) {
    if (*options_.diagonals > std::ssize(board.excluded)) {
      fail(line, fmt::format("has a board with {} excluded diagonals, but --diagonals asks for {}",
                             board.excluded.size(), *options_.diagonals));
    }
    board.excluded.resize(*options_.diagonals);
  }
  if (options_.transpose) board = transformed(std::move(board), Symmetry::transpose);
  if (!is_list) normalise(board);
  ++boards_;
  like_boards_ = board.size == context.last_size && notation == context.last_notation ? like_boards_ + 1 : 1;
  spelling_ = notation == Notation::chess || notation == Notation::fen ? Spelling::chess
                                                                       : static_cast<Spelling>(base);
  context = {.last_size = board.size,
             .last_notation = notation,
             .counter = context.counter,
             .lists_after_zero = context.lists_after_zero};
  on_board_(std::move(board));
}

void Reader::account_for(int number, int line) {
  const std::uint64_t since = boards_ - boards_before_number_;
  if (since > 0) settle_lone_numbers();
  const bool is_total = since > 0 && (std::cmp_equal(number, since) || std::cmp_equal(number, boards_) ||
                                      std::cmp_equal(number, like_boards_));
  const bool is_counter = number <= 1 || number == last_number_ + 1;
  if (!is_total && unsettled_.size() < 2) unsettled_.push_back({number, line, is_counter});
  if (!is_counter && number > 2) context.likely_size = number;
  boards_before_number_ = boards_;
  last_number_ = number;
}

// Beside lists or pairs, a stray number may be what is left of a board. Beside drawings it cannot be.
void Reader::settle_lone_numbers() {
  const std::uint64_t since = boards_ - boards_before_number_;
  for (const auto [value, line, is_counter] : std::exchange(unsettled_, {})) {
    if (purpose_.on_refusal || context.last_notation > Notation::pairs || value == context.last_size)
      continue;
    if (since > 0 && (is_counter || std::cmp_equal(value, since))) continue;
    fail(line, "has a lone number that is neither the size nor the number of boards beside it");
  }
}

void Reader::remark(const std::string& text) {
  if (remarks_.size() < most_remarks && std::ranges::find(remarks_, text) == remarks_.end())
    remarks_.push_back(text);
}

}  // namespace notation

Reading read_boards(std::string_view text, const ReadOptions& options) {
  Reading reading;
  notation::Reader reader(options, [&](Board board) { reading.boards.push_back(std::move(board)); });
  reader.read(text);
  reading.remarks = reader.remarks();
  return reading;
}

std::vector<std::string> read_boards(std::istream& input, const std::function<void(Board)>& on_board,
                                     const ReadOptions& options) {
  notation::Reader reader(options, on_board);
  notation::Source source(input);
  reader.read(source);
  return reader.remarks();
}

}  // namespace queens
