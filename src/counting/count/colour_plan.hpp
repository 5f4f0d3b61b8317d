// The plan that counts by the colour split.
#pragma once

#include "count/tiling.hpp"

namespace queens::counting {

class ColourPlan final : public Plan {
 public:
  /// `open` has a bit for each column that each row may use. Only an empty board is `symmetric`.
  /// The numbering is colours-2 with so many `megabytes` for a thread, or colours-1 if they are 0.
  ColourPlan(std::vector<std::uint32_t> open, bool symmetric, std::uint32_t megabytes = 0);

  /// Empty if no family can hold a solution.
  const std::vector<Band>& bands() const override { return bands_; }
  std::string fingerprint() const override;
  std::unique_ptr<UnitCounter> fast_counter() const override;
  std::unique_ptr<UnitCounter> plain_counter() const override;
  std::uint64_t memory_per_thread() const override;
  std::optional<Slice> count_slice(std::uint64_t number, std::uint64_t seed,
                                   const std::stop_token& stop) const override;
  double unit_seconds(std::uint64_t number) const override;
  UnitRange stretch_of(std::uint64_t number) const override;
  double preparation_seconds() const override { return megabytes_ / 100.0; }

  /// The unit's lists point into this plan.
  ColourUnit unit(std::uint64_t number) const;
  const std::vector<std::uint32_t>& open() const { return open_; }

 private:
  std::size_t family_of(std::uint64_t number) const;
  bool add_necklaces(int queens);
  void add(Family family, TileSizes sizes, std::uint64_t most_bands);

  std::vector<std::uint32_t> open_;
  bool symmetric_;
  std::uint32_t megabytes_;
  double open_share_;  ///< Of all squares.
  std::vector<Tiling> families_;
  std::vector<std::uint64_t> first_units_ = {0};  ///< Of each family, and then the end.
  std::vector<Band> bands_;
};

/// False if the open squares leave no way to share the queens between the colours.
bool can_be_coloured(const std::vector<std::uint32_t>& open);

}  // namespace queens::counting
