#include "count/plan.hpp"

#include <algorithm>

namespace queens::counting {

double even_batch_seconds(double whole, double preparation) {
  return std::max(std::min(whole / 2048, 20 * std::max(1.0, preparation)),
                  std::min(whole / (1 << 20), 300.0));
}

const Band& Plan::band_of(std::uint64_t unit) const {
  return *std::ranges::upper_bound(bands(), unit, {}, [](const Band& band) { return band.units.end(); });
}

std::optional<Slice> Plan::count_slice(std::uint64_t unit, std::uint64_t /*seed*/,
                                       const std::stop_token& stop) const {
  const std::optional<BigCount> fast = fast_counter()->count(unit, stop);
  const std::optional<BigCount> plain = plain_counter()->count(unit, stop);
  return fast && plain ? std::optional(Slice{unit, *fast, *plain}) : std::nullopt;
}

double Plan::seconds() const {
  double total = 0;
  for (const Band& band : bands()) total += band.seconds_per_unit * static_cast<double>(band.units.count);
  return total;
}

}  // namespace queens::counting
