#include "count/colour_plan.hpp"

#include <bit>
#include <utility>

#include "board/random.hpp"
#include "count/kernel/cost_model.hpp"
#include "count/kernel/kernel.hpp"
#include "count/plain_colours.hpp"
#include "count/tile_sizes.hpp"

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

double open_share(const std::vector<std::uint32_t>& open) {
  double squares = 0;
  for (const std::uint32_t columns : open) squares += std::popcount(columns);
  return squares / static_cast<double>(open.size() * open.size());
}

}  // namespace

bool can_be_coloured(const std::vector<std::uint32_t>& open) {
  return std::ranges::any_of(family_sizes(static_cast<int>(open.size())),
                             [&](int queens) { return !family_of_sets(open, false, queens).empty(); });
}

ColourPlan::ColourPlan(std::vector<std::uint32_t> open, bool symmetric, std::uint32_t megabytes)
    : open_(std::move(open)), symmetric_(symmetric), megabytes_(megabytes), open_share_(open_share(open_)) {
  const int size = static_cast<int>(open_.size());
  for (const int queens : family_sizes(size)) {
    if (megabytes_ != 0 && symmetric_ && size % 2 == 0 && add_necklaces(queens)) continue;
    Family family = family_of_sets(open_, symmetric_, queens);
    if (family.empty()) continue;
    const TileSizes sizes = megabytes_ == 0 ? first_tile_sizes(family, size, queens)
                                            : *tile_sizes(family, size, queens, megabytes_);
    add(std::move(family), sizes, 8);
  }
}

// False if they need too much memory, which is so for all of the families or for none.
bool ColourPlan::add_necklaces(int queens) {
  const int size = static_cast<int>(open_.size());
  std::uint64_t most_bands = 8;
  for (Family& family : families_of_necklaces(size, queens)) {
    const std::optional<TileSizes> sizes = tile_sizes(family, size, queens, megabytes_);
    if (!sizes) return false;
    add(std::move(family), *sizes, std::exchange(most_bands, 2));
  }
  return true;
}

// Units shrink along a stretch, and stretches along a family, so one average would mislead a progress bar.
void ColourPlan::add(Family lists, TileSizes sizes, std::uint64_t most_bands) {
  constexpr std::uint64_t most_samples = 61;
  Tiling tiling(std::move(lists), sizes);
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
  const auto guess = megabytes_ == 0 ? first_guess_seconds : guess_seconds;
  return guess(static_cast<int>(open_.size()), open_share_, unit(number));
}

// A small board's lists and tables are whole long before they reach any limit.
std::uint64_t ColourPlan::memory_per_thread() const {
  const std::uint64_t megabytes = open_.size() < 17   ? 8
                                  : open_.size() < 20 ? 64
                                  : megabytes_ == 0   ? 256
                                                      : megabytes_;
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
  const std::size_t columns = open_.size() < 25 ? 32 : open_.size() < 29 ? 6 : 2;
  narrow(piece.odd_rows, 1);
  narrow(piece.even_columns, piece.necklaces ? 1 : columns);
  narrow(piece.odd_columns, piece.necklaces ? 1 : columns);
  piece.row_turns = 1;
  piece.column_turns = static_cast<int>(std::min<std::size_t>(columns, 16));
  piece.first_turn = static_cast<int>(random.below(16));
  const std::optional<BigCount> fast = Kernel(open_).count(piece, stop);
  const std::optional<BigCount> plain = count_plainly(open_, piece, stop);
  return fast && plain ? std::optional(Slice{number, *fast, *plain}) : std::nullopt;
}

// A digest of sampled units, so that no change to their order, tiles or weights goes unnoticed.
std::string ColourPlan::fingerprint() const {
  std::uint64_t digest = symmetric_ ? 1 : 0;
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
  return (megabytes_ == 0 ? "colours-1/" : "colours-2:" + std::to_string(megabytes_) + "/") +
         std::to_string(open_.size()) + "/" + std::to_string(first_units_.back()) + "/" +
         std::to_string(digest >> 32);
}

std::unique_ptr<UnitCounter> ColourPlan::fast_counter() const { return std::make_unique<FastCounter>(*this); }
std::unique_ptr<UnitCounter> ColourPlan::plain_counter() const {
  return std::make_unique<PlainCounter>(*this);
}

}  // namespace queens::counting
