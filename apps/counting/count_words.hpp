// How counts and their progress are put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/output.hpp"
#include "count/job.hpp"
#include "queens/big_count.hpp"
#include "queens/board.hpp"
#include "store/evidence.hpp"

namespace queens::app {

inline std::string batches(std::uint64_t number) { return quantity(number, "batch", "batches"); }

/// Rounded down, so that "100%" means all; with as many digits as it takes to tell a little from none.
std::string percentage(double fraction);

inline std::string_view name_of(counting::CountMethod method) {
  return method == counting::CountMethod::plain ? "plain" : "fast";
}

/// "0,1 3,4".
std::string describe_squares(const std::vector<Square>& squares);
/// "12 batches, 3% of the work: 8 by a plain audit, 4 by a merge".
std::string describe_confirmed(const store::Evidence& evidence, const counting::Tally& whole);
/// "node7, rank 3", or "an unrecorded machine".
std::string describe_machine(const counting::Origin& origin);
/// "version 1.0.0, commit 0123abc, AVX2".
std::string describe_program(const counting::Origin& origin);
/// "2026-12-25 13:00:00 UTC".
std::string describe_moment(std::int64_t milliseconds_since_1970);
/// The text as one word of a POSIX shell's command.
std::string shell_word(std::string_view text);

struct Comparison {
  std::optional<bool> agrees;  ///< Absent if nothing is published.
  std::string words;           ///< What follows "The count ".
};

/// `all` is the number of all solutions, not of the distinct ones.
Comparison compare_with_published(const Board& problem, BigCount all);

}  // namespace queens::app
