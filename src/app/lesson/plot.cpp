#include "lesson/plot.hpp"

#include <algorithm>

#include "board/geometry.hpp"

namespace queens::lesson {

Plot plot_of(std::span<const std::int16_t> pairs, Step now) {
  constexpr std::size_t most_stretches = 500;  // About one for each pixel.
  const std::size_t length = pairs.size() / most_stretches + 1;
  std::vector<Step> kept = {0, now, pairs.size() - 1};
  for (std::size_t first = 0; first < pairs.size(); first += length) {
    const auto stretch = pairs.subspan(first, std::min(length, pairs.size() - first));
    const auto unless_gap = [](std::int16_t value) { return static_cast<std::uint16_t>(value); };
    kept.push_back(std::ranges::min_element(stretch, {}, unless_gap) - pairs.begin());
    kept.push_back(std::ranges::max_element(stretch) - pairs.begin());
  }
  sort_distinct(kept);
  Plot plot{{}, {now, pairs[now]}};
  for (const Step step : kept) plot.points.push_back({step, pairs[step]});
  return plot;
}

}  // namespace queens::lesson
