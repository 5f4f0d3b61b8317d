// Batches: runs of consecutive units that are handed out, saved and audited as one. There can be tens of
// millions, so they are numbered by arithmetic and never listed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "count/plan.hpp"

namespace queens::counting {

/// A band of units, cut into batches of one length. Its last batch may be shorter.
struct Tier {
  UnitRange units;
  std::uint64_t units_per_batch = 1;
  double seconds_per_unit = 0;
};

/// One of several shares of a count. The batches are dealt round like cards, so the shares cost about the
/// same. Each round starts at a different part, lest a pattern in the units' costs fall in step with the
/// deal.
struct Part {
  static constexpr std::uint32_t max_count = 1'000'000;

  std::uint32_t number = 1;  ///< From 1.
  std::uint32_t count = 1;

  static Part holding(std::uint64_t batch, std::uint32_t count);
  std::uint64_t batch_in_round(std::uint64_t round) const;
  /// How many of this part's batches have a lower number.
  std::uint64_t batches_before(std::uint64_t batch) const;
  bool is_whole() const { return count == 1; }
  std::string to_string() const;

  friend bool operator==(const Part&, const Part&) = default;
};

class Layout {
 public:
  /// Throws std::invalid_argument unless the tiers cover the units from 0 in order.
  explicit Layout(std::vector<Tier> tiers);
  /// The layout for a new count. A saved count keeps the one that it began with.
  static Layout for_plan(const Plan& plan);

  const std::vector<Tier>& tiers() const { return tiers_; }
  std::uint64_t batch_count() const { return first_batches_.back(); }
  /// Of a tier; or, for one past the last tier, the number of batches.
  std::uint64_t first_batch(std::size_t tier) const { return first_batches_[tier]; }
  UnitRange units(std::uint64_t batch) const;
  std::uint64_t batch_holding(std::uint64_t unit) const;

  /// The cost model's seconds on one core.
  double cost(std::uint64_t batch) const;
  double cost(Part part) const;
  double dearest_batch_cost() const;

 private:
  std::size_t tier_of(std::uint64_t batch) const;

  std::vector<Tier> tiers_;
  std::vector<std::uint64_t> first_batches_ = {0};  ///< Of each tier, and then the number of batches.
};

}  // namespace queens::counting
