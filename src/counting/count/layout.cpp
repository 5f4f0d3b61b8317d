#include "count/layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "board/random.hpp"

namespace queens::counting {
namespace {

// Keeps the record of finished batches, a bit each, within 32 MB.
constexpr std::uint64_t max_batches = 1 << 28;
constexpr std::uint64_t max_units = 1ULL << 62;

std::uint32_t first_part_dealt(std::uint64_t round, std::uint32_t parts) {
  return Random(round).below(parts);
}

}  // namespace

Part Part::holding(std::uint64_t batch, std::uint32_t count) {
  return {static_cast<std::uint32_t>((batch + first_part_dealt(batch / count, count)) % count) + 1, count};
}

std::uint64_t Part::batch_in_round(std::uint64_t round) const {
  if (is_whole()) return round;
  return round * count + (number - 1 + count - first_part_dealt(round, count)) % count;
}

std::uint64_t Part::batches_before(std::uint64_t batch) const {
  const std::uint64_t round = batch / count;
  return round + (batch_in_round(round) < batch ? 1 : 0);
}

std::string Part::to_string() const { return std::to_string(number) + "/" + std::to_string(count); }

Layout::Layout(std::vector<Tier> tiers) : tiers_(std::move(tiers)) {
  if (tiers_.empty()) throw std::invalid_argument("there are no batches");
  std::uint64_t next_unit = 0;
  for (const auto& [units, units_per_batch, seconds_per_unit] : tiers_) {
    if (units.first != next_unit || units.count == 0 || units.count > max_units - next_unit ||
        units_per_batch == 0 || units_per_batch > max_units || !std::isfinite(seconds_per_unit) ||
        seconds_per_unit <= 0) {
      throw std::invalid_argument("the batches do not cover the units");
    }
    next_unit = units.end();
    first_batches_.push_back(batch_count() + (units.count - 1) / units_per_batch + 1);
    if (batch_count() > max_batches) throw std::invalid_argument("there are too many batches");
  }
}

Layout Layout::for_plan(const Plan& plan) {
  const double whole = plan.seconds();
  double left = whole;
  std::vector<Tier> tiers;
  for (const auto& [units, seconds_per_unit] : plan.bands()) {
    const double cost = seconds_per_unit * static_cast<double>(units.count);
    const double seconds = std::max(plan.batch_seconds(whole, left - cost / 2), 4 * whole / max_batches);
    left -= cost;
    const double length = std::clamp(seconds / seconds_per_unit, 1.0, 2 * static_cast<double>(units.count));
    // A power of two, so that parts begun on machines that round differently still fit together.
    tiers.push_back({units, std::bit_floor(static_cast<std::uint64_t>(length + 1e-6)), seconds_per_unit});
  }
  return Layout(std::move(tiers));
}

UnitRange Layout::units(std::uint64_t batch) const {
  const std::size_t index = tier_of(batch);
  const Tier& tier = tiers_[index];
  const std::uint64_t first = tier.units.first + (batch - first_batches_[index]) * tier.units_per_batch;
  return {first, std::min(tier.units_per_batch, tier.units.end() - first)};
}

std::uint64_t Layout::batch_holding(std::uint64_t unit) const {
  const auto tier =
      std::ranges::upper_bound(tiers_, unit, {}, [](const Tier& t) { return t.units.first; }) - 1;
  return first_batches_[tier - tiers_.begin()] + (unit - tier->units.first) / tier->units_per_batch;
}

double Layout::cost(std::uint64_t batch) const {
  return static_cast<double>(units(batch).count) * tiers_[tier_of(batch)].seconds_per_unit;
}

double Layout::cost(Part part) const {
  double seconds = 0;
  for (std::size_t index = 0; index < tiers_.size(); ++index) {
    const std::uint64_t first = first_batches_[index];
    const std::uint64_t last = first_batches_[index + 1] - 1;
    seconds += static_cast<double>(part.batches_before(last) - part.batches_before(first)) * cost(first);
    if (Part::holding(last, part.count) == part) seconds += cost(last);
  }
  return seconds;
}

double Layout::dearest_batch_cost() const {
  double dearest = 0;
  for (std::size_t index = 0; index < tiers_.size(); ++index) {
    dearest = std::max(dearest, cost(first_batches_[index]));
  }
  return dearest;
}

std::size_t Layout::tier_of(std::uint64_t batch) const {
  if (batch >= batch_count()) throw std::out_of_range("there is no batch " + std::to_string(batch));
  return std::ranges::upper_bound(first_batches_, batch) - first_batches_.begin() - 1;
}

}  // namespace queens::counting
