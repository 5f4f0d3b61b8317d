// The plan that counts by the colour split.
#pragma once

#include "count/numberings/record.hpp"
#include "count/tiling.hpp"

namespace queens::counting {

/// What a numbering decides about the colour split.
struct ColourRules {
  /// Cuts up the terms with `queens` on even rows and even columns.
  std::vector<Tiling> (*tilings)(const Problem& problem, int queens);
  double (*unit_seconds)(const Problem& problem, const ColourUnit& unit);
  /// As Plan::batch_seconds.
  double (*batch_seconds)(const Problem& problem, double whole, double left);
  /// For the unit's whole stretch, if `unit_seconds` leaves that out.
  double (*preparation_seconds)(const Problem& problem, const ColourUnit& unit) = nullptr;
};

class ColourPlan final : public Plan {
 public:
  ColourPlan(std::string label, Problem problem, const ColourRules& rules);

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
  double batch_seconds(double whole, double left) const override {
    return rules_.batch_seconds(problem_, whole, left);
  }

  /// Of the unit's stretch, if the numbering guesses that. `unit_seconds` has the unit's share.
  double preparation_seconds(std::uint64_t number) const;
  /// The unit's lists point into this plan.
  ColourUnit unit(std::uint64_t number) const;
  const std::vector<std::uint32_t>& open() const { return problem_.open; }

 private:
  std::size_t family_of(std::uint64_t number) const;
  void add(Tiling tiling, std::uint64_t most_bands);

  std::string label_;
  Problem problem_;
  ColourRules rules_;
  std::vector<Tiling> families_;
  std::vector<std::uint64_t> first_units_ = {0};  ///< Of each family, and then the end.
  std::vector<Band> bands_;
};

template <const ColourRules& rules>
std::unique_ptr<Plan> make_colour_plan(std::string label, const Problem& problem) {
  return std::make_unique<ColourPlan>(std::move(label), problem, rules);
}

/// False if the open squares leave no way to share the queens between the colours.
bool can_be_coloured(const std::vector<std::uint32_t>& open);

}  // namespace queens::counting
