// Chooses a board's plan. The numberings themselves are in numberings/.
#pragma once

#include <memory>
#include <string_view>

#include "count/numberings/record.hpp"

namespace queens::counting {

/// What a count has to work with.
struct Resources {
  std::uint64_t memory = 256 << 20;  ///< For all threads of a machine, in bytes.
  int threads_here = 1;
  int threads = 1;  ///< On all machines.
};

/// `numbering` is a name or a fingerprint. If it is empty or unknown, or leaves the memory open, the plan is
/// the one that should be fastest with those resources. Throws InputError for a malformed board or one above
/// max_count_size.
std::unique_ptr<Plan> make_plan(const Board& board, std::string_view numbering = {},
                                const Resources& resources = {});

/// For a count whose parts start on their own: this plan is the same on every machine.
std::unique_ptr<Plan> make_plan_for_parts(const Board& board, std::string_view numbering);

/// Throws InputError unless this is a numbering's name, or a fingerprint that begins with one.
const Numbering& numbering_of(std::string_view fingerprint);

/// A fingerprint's first part, such as "colours-2:512".
std::string_view numbering_name(std::string_view fingerprint);

}  // namespace queens::counting
