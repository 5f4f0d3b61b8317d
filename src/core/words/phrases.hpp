// Numbers, plurals and durations as a person writes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace queens {

std::string capitalised(std::string text);
std::string with_commas(std::string digits);
inline std::string with_commas(std::uint64_t number) { return with_commas(std::to_string(number)); }

/// "3.14", and "13.9%" for 0.139. A share is never rounded to all or nothing unless it is.
std::string with_decimals(double value, int places);
std::string as_percent(double share);

/// The noun that goes with the number. `plural` is for nouns that need more than an s.
std::string noun_for(std::uint64_t number, std::string_view noun, std::string_view plural = {});
/// "1 square", "1024 squares": for output that programs may read too.
std::string quantity(std::uint64_t number, std::string_view noun, std::string_view plural = {});
/// "1 square", "1,024 squares".
std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural = {});

/// "0.4 s", "12 min", "3.5 days": the unit that a person would choose.
std::string describe_duration(double seconds);

}  // namespace queens
