// The marks of a class, summed up and written out.
#pragma once

#include <span>

#include "mark/classroom.hpp"

namespace queens::mark {

/// "one-diagonal", for programs. Empty for none.
std::string_view id_of(Fault fault);
/// "attacks on one kind of diagonal", for people.
std::string_view description_of(Fault fault);

struct FaultCount {
  Fault fault = Fault::nothing;
  std::size_t submissions = 0;
};
/// The commonest first.
std::vector<FaultCount> count_faults(std::span<const Submission> submissions);

/// UTF-8 with a byte-order mark, which Excel needs. No field can be taken for a formula.
std::string as_csv(std::span<const Submission> submissions);

}  // namespace queens::mark
