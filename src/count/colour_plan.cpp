#include "count/colour_plan.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

#include "board/random.hpp"
#include "count/kernel/cost_model.hpp"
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

// The numbers of queens that the even rows can have on black squares, the most even splits first: those
// families hold most of the work.
std::vector<int> family_sizes(int size) {
  const auto black = [size](int queens) { return 2 * queens - size % 2; };
  std::vector<int> sizes;
  for (int queens = size % 2; queens <= line_count(size, 0); ++queens) {
    if (colour_can_hold(size, black(queens)) && colour_can_hold(size, size - black(queens)))
      sizes.push_back(queens);
  }
  std::ranges::stable_sort(sizes, {}, [&](int queens) { return std::abs(2 * black(queens) - size); });
  return sizes;
}

double open_share(const std::vector<std::uint32_t>& open) {
  double squares = 0;
  for (const std::uint32_t columns : open) squares += std::popcount(columns);
  return squares / static_cast<double>(open.size() * open.size());
}

}  // namespace

ColourPlan::ColourPlan(std::vector<std::uint32_t> open, bool symmetric)
    : open_(std::move(open)), symmetric_(symmetric), open_share_(open_share(open_)) {
  for (const int queens : family_sizes(static_cast<int>(open_.size()))) {
    Family family(open_, symmetric_, queens);
    const UnitRange units{first_units_.back(), family.unit_count()};
    if (units.count == 0) continue;
    families_.push_back(std::move(family));
    first_units_.push_back(units.end());
    add_bands(units);
  }
}

// Units shrink along a stretch, and stretches along a family, so one average would mislead a progress bar.
void ColourPlan::add_bands(UnitRange family) {
  constexpr std::uint64_t most_bands = 8, most_samples = 61;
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
  return guess_seconds(static_cast<int>(open_.size()), open_share_, unit(number));
}

// One set of odd rows, and a few neighbouring sets of each kind of columns.
std::optional<Slice> ColourPlan::count_slice(std::uint64_t number, std::uint64_t seed,
                                             const std::stop_token& stop) const {
  Random random(seed);
  ColourUnit piece = unit(number);
  const auto narrow = [&](std::span<const LineSet>& sets, std::size_t most) {
    sets = piece.kept(sets);
    const std::size_t count = std::min(most, sets.size());
    sets = sets.subspan(random.below(static_cast<std::uint32_t>(sets.size() - count + 1)), count);
  };
  const std::size_t columns = open_.size() < 25 ? 32 : open_.size() < 29 ? 6 : 2;
  narrow(piece.odd_rows, 1);
  narrow(piece.even_columns, columns);
  narrow(piece.odd_columns, columns);
  const std::optional<BigCount> fast = Kernel(open_).count(piece, stop);
  const std::optional<BigCount> plain = count_plainly(open_, piece, stop);
  return fast && plain ? std::optional(Slice{number, *fast, *plain}) : std::nullopt;
}

// A digest of sampled units, so that no change to their order, tiles or weights goes unnoticed.
std::string ColourPlan::fingerprint() const {
  std::uint64_t digest = symmetric_ ? 1 : 0;
  const auto mix = [&](std::uint64_t value) { digest = (digest ^ value) * 0x100'0000'01B3; };
  for (const Family& family : families_) {
    for (std::uint64_t step = 0; step <= 8; ++step) {
      const ColourUnit sampled = family.unit((family.unit_count() - 1) * step / 8);
      for (const auto sets :
           {std::span(&sampled.even_rows, 1), sampled.odd_rows, sampled.even_columns, sampled.odd_columns}) {
        for (const LineSet& set : sampled.kept(sets)) mix(set.black * 4 + set.weight);
      }
    }
  }
  return "colours-1/" + std::to_string(open_.size()) + "/" + std::to_string(first_units_.back()) + "/" +
         std::to_string(digest >> 32);
}

std::unique_ptr<UnitCounter> ColourPlan::fast_counter() const { return std::make_unique<FastCounter>(*this); }
std::unique_ptr<UnitCounter> ColourPlan::plain_counter() const {
  return std::make_unique<PlainCounter>(*this);
}

}  // namespace queens::counting
