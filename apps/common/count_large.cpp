#include "common/count_large.hpp"

#include <fmt/format.h>

#include <chrono>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "queens/check.hpp"
#include "queens/count.hpp"
#include "solve/completion.hpp"

namespace queens::app {

ExitStatus count_large_board(const Board& board, const CountArguments& arguments) {
  constexpr int max_open_squares = max_count_size * max_count_size;
  if (check(board, 0).is_legal() && !Remainder(board).allows_at_most(max_open_squares)) {
    throw InputError(fmt::format(
        "a board larger than {} can be counted only if at most {} squares are open; pin more queens",
        max_count_size, max_open_squares));
  }
  if (arguments.unique || arguments.estimate || arguments.save || !arguments.part.is_whole()) {
    throw InputError(
        fmt::format("--unique, --estimate, --save and --part need a size from 1 to {}", max_count_size));
  }

  const InterruptWatch interrupt;
  const auto start = std::chrono::steady_clock::now();
  const std::optional<std::uint64_t> total = count_by_listing(board, {interrupt.token()});
  if (!total) return ExitStatus::interrupted;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  if (arguments.json) {
    print_line(
        fmt::format(R"({{"n":{},"count":"{}","unique":false,"complete":true,"agrees_with_published":null,)"
                    R"("seconds":{},"threads":1,"target":"listing"}})",
                    board.size, *total, spent.count()));
  } else {
    print_line(std::to_string(*total));
  }
  return ExitStatus::yes;
}

}  // namespace queens::app
