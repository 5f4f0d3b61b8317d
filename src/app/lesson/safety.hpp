// The inside of one call of is_safe. These steps lie within a test and have no numbers of their own, so the
// numbers in saved lessons mean the same whether or not anyone steps in.
#pragma once

#include "lesson/listing.hpp"
#include "lesson/state.hpp"

namespace queens::lesson {

struct SafetyStep {
  Check check;
  std::optional<Square> queen;  ///< The one that the square is compared with.
  std::string variables;
  std::string sentence;
};

/// For a state whose event is a test. Queens are looked at in the order of the listing.
std::vector<SafetyStep> safety_steps(const Problem& problem, const State& state, const Names& names);

}  // namespace queens::lesson
