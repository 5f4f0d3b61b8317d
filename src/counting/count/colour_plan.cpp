#include "count/colour_plan.hpp"

#include <bit>
#include <utility>

#include "board/random.hpp"
#include "count/kernel/kernel.hpp"
#include "count/plain_colours.hpp"

namespace queens::counting {
namespace {

class FastCounter final : public UnitCounter {
 public:
  explicit FastCounter(const ColourPlan& plan) : plan_(plan), kernel_(plan.open()) {}

  void prepare(std::uint64_t unit, const std::stop_token& stop) override {
    kernel_.prepare(plan_.unit(unit), stop);
  }
  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    return kernel_.count(plan_.unit(unit), stop);
  }

 private:
  const ColourPlan& plan_;
  Kernel kernel_;
};

class PlainCounter final : public UnitCounter {
 public:
  explicit PlainCounter(const ColourPlan& plan) : plan_(plan) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    return count_plainly(plan_.open(), plan_.unit(unit), stop);
  }

 private:
  const ColourPlan& plan_;
};

}  // namespace

bool can_be_coloured(const std::vector<std::uint32_t>& open) {
  return std::ranges::any_of(family_sizes(static_cast<int>(open.size())),
                             [&](int queens) { return !family_of_sets(open, false, queens).empty(); });
}

ColourPlan::ColourPlan(std::string label, Problem problem, const ColourRules& rules)
    : label_(std::move(label)), problem_(std::move(problem)), rules_(rules) {
  for (const int queens : family_sizes(problem_.size())) {
    std::uint64_t most_bands = 8;  // The first tiling is much the largest.
    for (Tiling& tiling : rules_.tilings(problem_, queens))
      add(std::move(tiling), std::exchange(most_bands, 2));
  }
}

// Units shrink along a stretch, and stretches along a family, so one average would mislead a progress bar.
void ColourPlan::add(Tiling tiling, std::uint64_t most_bands) {
  constexpr std::uint64_t most_samples = 61;
  const UnitRange family{first_units_.back(), tiling.unit_count()};
  if (family.count == 0) return;
  families_.push_back(std::move(tiling));
  first_units_.push_back(family.end());
  const std::uint64_t band_count = std::min(most_bands, family.count);
  for (std::uint64_t band = 0; band < band_count; ++band) {
    const std::uint64_t first = family.count * band / band_count,
                        count = family.count * (band + 1) / band_count - first;
    const std::uint64_t samples = std::min(most_samples, count);
    double seconds = 0;
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
      seconds += unit_seconds(family.first + first + count * (2 * sample + 1) / (2 * samples));
    }
    bands_.push_back({{family.first + first, count}, seconds / static_cast<double>(samples)});
  }
}

std::size_t ColourPlan::family_of(std::uint64_t number) const {
  return std::ranges::upper_bound(first_units_, number) - first_units_.begin() - 1;
}

ColourUnit ColourPlan::unit(std::uint64_t number) const {
  const std::size_t family = family_of(number);
  return families_.at(family).unit(number - first_units_[family]);
}

UnitRange ColourPlan::stretch_of(std::uint64_t number) const {
  const std::size_t family = family_of(number);
  const UnitRange stretch = families_.at(family).stretch_of(number - first_units_[family]);
  return {first_units_[family] + stretch.first, stretch.count};
}

double ColourPlan::unit_seconds(std::uint64_t number) const {
  return rules_.unit_seconds(problem_, unit(number)) +
         preparation_seconds(number) / static_cast<double>(stretch_of(number).count);
}

double ColourPlan::preparation_seconds(std::uint64_t number) const {
  return rules_.preparation_seconds == nullptr ? 0 : rules_.preparation_seconds(problem_, unit(number));
}

// A small board's lists and tables are whole long before they reach any limit.
std::uint64_t ColourPlan::memory_per_thread() const {
  const std::uint64_t megabytes = problem_.size() < 17 ? 8 : problem_.size() < 20 ? 64 : problem_.megabytes;
  return megabytes << 20;
}

// One set of odd rows, and a few neighbouring sets of each kind of columns, or a few rotations of them.
std::optional<Slice> ColourPlan::count_slice(std::uint64_t number, std::uint64_t seed,
                                             const std::stop_token& stop) const {
  Random random(seed);
  ColourUnit piece = unit(number);
  const auto narrow = [&](std::span<const LineSet>& sets, std::size_t most) {
    sets = piece.kept(sets);
    const std::size_t count = std::min(most, sets.size());
    sets = sets.subspan(random.below(static_cast<std::uint32_t>(sets.size() - count + 1)), count);
  };
  const int size = problem_.size();
  const std::size_t columns = size < 25 ? 32 : size < 29 ? 6 : 2;
  const std::size_t sets = piece.kind == UnitKind::necklaces ? 1 : columns;
  // Halves need many sets to show any fit. Backtracking takes all odd columns in one search.
  const bool is_halves = piece.kind == UnitKind::halves;
  narrow(piece.odd_rows, 1);
  narrow(piece.even_columns, is_halves ? 32 : sets);
  narrow(piece.odd_columns, is_halves ? piece.odd_columns.size() : sets);
  piece.row_turns = 1;
  piece.column_turns = static_cast<int>(std::min<std::size_t>(columns, 16));
  piece.first_turn = static_cast<int>(random.below(16));
  const std::optional<BigCount> fast = Kernel(open()).count(piece, stop);
  const std::optional<BigCount> plain = count_plainly(open(), piece, stop);
  return fast && plain ? std::optional(Slice{number, *fast, *plain}) : std::nullopt;
}

// A digest of sampled units, so that no change to their order, tiles or weights goes unnoticed.
std::string ColourPlan::fingerprint() const {
  std::uint64_t digest = problem_.symmetric ? 1 : 0;
  const auto mix = [&](std::uint64_t value) { digest = (digest ^ value) * 0x100'0000'01B3; };
  for (const Tiling& family : families_) {
    for (std::uint64_t step = 0; step <= 8; ++step) {
      const ColourUnit sampled = family.unit((family.unit_count() - 1) * step / 8);
      for (const auto sets :
           {std::span(&sampled.even_rows, 1), sampled.odd_rows, sampled.even_columns, sampled.odd_columns}) {
        for (const LineSet& set : sampled.kept(sets)) mix(set.black * 4 + set.weight);
      }
    }
  }
  return label_ + "/" + std::to_string(problem_.size()) + "/" + std::to_string(first_units_.back()) + "/" +
         std::to_string(digest >> 32);
}

std::unique_ptr<UnitCounter> ColourPlan::fast_counter() const { return std::make_unique<FastCounter>(*this); }
std::unique_ptr<UnitCounter> ColourPlan::plain_counter() const {
  return std::make_unique<PlainCounter>(*this);
}

}  // namespace queens::counting
