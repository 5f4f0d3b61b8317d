#include "common/count_words.hpp"

#include <fmt/format.h>

#include <cmath>

#include "board/geometry.hpp"
#include "count/published.hpp"

namespace queens::app {

std::string percentage(double fraction) {
  if (fraction > 0 && fraction < 0.001)
    return fmt::format("{:.{}f}%", 100 * fraction, static_cast<int>(-std::log10(fraction)));
  return fmt::format("{:g}%", std::floor(1000 * fraction) / 10);
}

Comparison compare_with_published(const Board& problem, BigCount all) {
  const auto published = is_empty(problem) ? counting::published_count(problem.size) : std::nullopt;
  if (!published) return {std::nullopt, "has no published value to compare with"};
  if (all == *published) return {true, "agrees with the published value"};
  return {false, fmt::format("DIFFERS from the published value, {}", published->to_string())};
}

}  // namespace queens::app
