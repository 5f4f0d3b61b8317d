#include "count/kernel/deal.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace queens::counting {

void Deal::choose_layout(const PerLane& bytes, bool may_route) {
  const std::size_t straight = std::ranges::max(bytes);
  std::size_t routed = (straight + routes_per_layer - 1) / routes_per_layer;
  for (auto first = bytes.begin(); first != bytes.end(); first += neighbouring_lanes) {
    const std::size_t total = std::reduce(first, first + neighbouring_lanes);
    routed = std::max(routed, (total + neighbouring_lanes - 1) / neighbouring_lanes);
  }
  is_routed_ = may_route && 5 * routed <= 4 * straight;
  layers_ = is_routed_ ? routed : straight;
}

// A lane's bytes go down through the layers, and on at the top of the next column.
Deal::PerLane Deal::place_bytes(const PerLane& bytes) {
  places_.resize(std::max(places_.size(), layers_ * lanes_per_block));
  if (is_routed_) {
    routes_.resize(std::max(routes_.size(), layers_ * routes_per_layer));
    std::memset(routes_.data(), 0x80, layers_ * routes_per_layer * sizeof(Line));
  }
  PerLane firsts;
  std::uint32_t placed = 0;
  std::size_t column = 0, layer = 0;
  for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
    if (!is_routed_ || lane % neighbouring_lanes == 0) {
      column = lane;
      layer = 0;
    }
    firsts[lane] = 8 * placed;
    for (std::size_t byte = 0; byte < bytes[lane]; ++byte) {
      places_[placed++] = static_cast<std::uint32_t>(layer * layer_size + column % 8 * 64 + column / 8);
      if (is_routed_)
        routes_[layer * routes_per_layer + (byte < layers_ ? 0 : 1)].bytes()[lane] =
            static_cast<std::uint8_t>(column % neighbouring_lanes);
      const bool is_last = ++layer == layers_;
      column += is_last ? 1 : 0;
      layer = is_last ? 0 : layer;
    }
  }
  return firsts;
}

void Deal::deal(const Candidates& survivors, bool may_route) {
  const std::span lanes(survivors.lanes.data(), survivors.count);
  PerLane bytes{};
  for (const std::uint32_t lane : lanes) ++bytes[lane];
  for (std::uint32_t& count : bytes) count = (count + 7) / 8;
  choose_layout(bytes, may_route);
  PerLane next = place_bytes(bytes);

  words_.assign(layers_ * layer_size, 0);
  std::uint64_t* const words = words_.data();
  const std::uint32_t* const places = places_.data();
  const Diagonals* free = survivors.free.data();
  for (const std::uint32_t lane : lanes) {
    const std::uint32_t slot = next[lane]++;
    words[places[slot / 8] + slot % 8 * Line::word_count] = *free++;
  }
}

}  // namespace queens::counting
