#include "notation/reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/geometry.hpp"
#include "board/symmetry.hpp"
#include "notation/prose.hpp"
#include "notation/text.hpp"

namespace queens::notation {

void fail(int line, const std::string& problem) {
  throw InputError(fmt::format("line {} {}", line, problem));
}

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

Reader::Reader(const ReadOptions& options, const std::function<void(Board)>& on_board)
    : options_(options), on_board_(on_board) {
  if (options.base && *options.base != 0 && *options.base != 1) throw InputError("the base must be 0 or 1");
  if (options.diagonals && *options.diagonals < 0) throw InputError("the number of diagonals is negative");
  if (options.size) validate(Board{*options.size});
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
  if (!earlier_base_) fail(line, "could count from 0 or from 1; say which with --base 0 or --base 1");
  remark(
      fmt::format("A board that could count from 0 or from 1 is read from {}, like the one before it; "
                  "--base decides.",
                  *earlier_base_));
  return *earlier_base_;
}

void Reader::deliver(Board board, int line, std::string_view if_too_small) {
  for (const std::optional<int> expected : {std::exchange(stated_size, {}), options_.size}) {
    if (expected.value_or(board.size) == board.size) continue;
    fail(line, fmt::format("has a board of size {}, but the size is given as {}{}", board.size, *expected,
                           board.size < *expected ? if_too_small : ""));
  }
  try {
    validate(board);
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
  normalise(board);
  has_delivered_ = true;
  on_board_(std::move(board));
}

void Reader::remark(const std::string& text) {
  constexpr std::size_t most = 10;
  if (remarks_.size() < most && std::ranges::find(remarks_, text) == remarks_.end()) remarks_.push_back(text);
}

void Reader::leave_out(std::string_view text, int line) {
  if (line == last_left_out_ || !is_full_of_numbers(text)) return;
  if (lines_left_out_++ == 0) first_left_out_ = line;
  last_left_out_ = line;
}

std::vector<std::string> Reader::finish() {
  if (!has_delivered_)
    throw InputError("no board found; write a list such as 1 3 0 2, or a grid of Q and dots");
  if (lines_left_out_ > 0) {
    remarks_.push_back(fmt::format(
        "Line {} has numbers that were skipped, because they are in no known notation{}.", first_left_out_,
        lines_left_out_ == 1 ? "" : fmt::format("; there are {} such lines", lines_left_out_)));
  }
  return std::move(remarks_);
}

}  // namespace queens::notation
