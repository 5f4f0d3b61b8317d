// Telling one count's job from another's.
#pragma once

#include "store/records.hpp"

namespace queens::store {

/// `describe` only counts the squares of a kind if there are more than this.
inline constexpr std::size_t squares_described = 4;

/// "n = 8", or "n = 8 with queens at 0,1 3,4 and 12 blocked squares".
std::string describe(const Board& problem);

/// The fingerprint, and the memory if it is known.
std::string describe_numbering(const Job& job);

/// Throws InputError unless the job, which comes from `source`, has the same problem and units as `wanted`.
void require_same_units(const Job& job, const std::string& source, const Job& wanted);

}  // namespace queens::store
