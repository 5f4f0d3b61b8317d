// Lays a group's survivors out for the dense join, which counts the fits in each byte of a layer. A byte
// holds up to eight survivors of one lane.
//
// In the *straight* layout a lane keeps to its own byte of every layer, so the fullest lane decides how many
// layers there are. That is often two or three times what the average lane needs. In the *routed* layout a
// lane takes any free bytes among its 16 neighbours', at most two in a layer, and two byte shuffles bring the
// counts home. A routed layer costs more, so each group gets whichever layout is cheaper.
#pragma once

#include "count/kernel/sorted_list.hpp"

namespace queens::counting {

class Deal {
 public:
  static constexpr std::size_t routes_per_layer = 2;

  /// The survivors' lanes must be of one block. `may_route` if the processor can shuffle bytes.
  void deal(const Candidates& survivors, bool may_route);

  std::size_t layers() const { return layers_; }
  /// Slicing these words brings each survivor to its byte.
  const std::uint64_t* layer(std::size_t index) const { return &words_[index * layer_size]; }
  bool is_routed() const { return is_routed_; }
  /// For each lane, a byte among its neighbours' that holds some of its survivors, or 0x80.
  const Line* routes(std::size_t layer) const { return routes_.data() + layer * routes_per_layer; }

 private:
  using PerLane = std::array<std::uint32_t, lanes_per_block>;

  void choose_layout(const PerLane& bytes, bool may_route);
  /// Returns where each lane's bytes begin in `places_`, times 8.
  PerLane place_bytes(const PerLane& bytes);

  std::size_t layers_ = 0;
  bool is_routed_ = false;
  std::vector<std::uint64_t> words_;
  std::vector<Line> routes_;
  std::vector<std::uint32_t> places_;  ///< Into words_, for the first survivor of each byte.
};

}  // namespace queens::counting
