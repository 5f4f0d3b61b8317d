// The plan that counts by the colour split.
#pragma once

#include "count/colour_split.hpp"

namespace queens::counting {

class ColourPlan final : public Plan {
 public:
  /// `open` has a bit for each column that each row may use. Only an empty board is `symmetric`.
  ColourPlan(std::vector<std::uint32_t> open, bool symmetric);

  /// Empty if no family can hold a solution.
  const std::vector<Band>& bands() const override { return bands_; }
  std::string fingerprint() const override;
  std::unique_ptr<UnitCounter> fast_counter() const override;
  std::unique_ptr<UnitCounter> plain_counter() const override;
  std::uint64_t memory_per_thread() const override { return 256 << 20; }
  std::optional<Slice> count_slice(std::uint64_t number, std::uint64_t seed,
                                   const std::stop_token& stop) const override;
  double unit_seconds(std::uint64_t number) const override;
  UnitRange stretch_of(std::uint64_t number) const override;

  /// The unit's lists point into this plan.
  ColourUnit unit(std::uint64_t number) const;
  const std::vector<std::uint32_t>& open() const { return open_; }

 private:
  std::size_t family_of(std::uint64_t number) const;
  void add_bands(UnitRange family);

  std::vector<std::uint32_t> open_;
  bool symmetric_;
  double open_share_;  ///< Of all squares.
  std::vector<Family> families_;
  std::vector<std::uint64_t> first_units_ = {0};  ///< Of each family, and then the end.
  std::vector<Band> bands_;
};

}  // namespace queens::counting
