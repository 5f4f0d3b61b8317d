#include "count/row_plan.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "board/geometry.hpp"
#include "board/random.hpp"

namespace queens::counting {
namespace {

struct Row {
  int number;
  std::uint32_t open;
};

// The lines that the queens so far have used.
struct Lines {
  std::uint64_t columns = 0, rising = 0, falling = 0;

  std::uint32_t safe(Row row) const {
    return row.open &
           static_cast<std::uint32_t>(~(columns | rising >> row.number | falling >> (31 - row.number)));
  }
  Lines with(Row row, int column) const {
    const std::uint64_t bit = 1ULL << column;
    return {columns | bit, rising | bit << row.number, falling | bit << (31 - row.number)};
  }
};

class RowPlan final : public Plan {
 public:
  explicit RowPlan(const std::vector<std::uint32_t>& open) {
    for (const std::uint32_t columns : open) rows_.push_back({static_cast<int>(rows_.size()), columns});
    std::ranges::stable_sort(rows_, {}, [](Row row) { return std::popcount(row.open); });
    const double seconds = guess_seconds();
    std::uint64_t units = 1;
    while (fixed_rows_ < rows_.size() && seconds > unit_seconds * static_cast<double>(units) &&
           units < (1ULL << 32)) {
      units *= std::popcount(rows_[fixed_rows_++].open);
    }
    bands_ = {{{0, units}, seconds / static_cast<double>(units)}};
  }

  const std::vector<Band>& bands() const override { return bands_; }
  std::string fingerprint() const override {
    return "rows-1/" + std::to_string(rows_.size()) + "/" + std::to_string(fixed_rows_);
  }
  std::unique_ptr<UnitCounter> fast_counter() const override;
  std::unique_ptr<UnitCounter> plain_counter() const override;

  /// The rows, with each fixed one narrowed to the unit's column. The digits of a unit's number choose them.
  std::vector<Row> rows_of(std::uint64_t unit) const {
    std::vector<Row> narrowed = rows_;
    for (std::size_t index = 0; index < fixed_rows_; ++index) {
      std::uint32_t& open = narrowed[index].open;
      const int choices = std::popcount(open);
      for (auto skip = unit % choices; skip > 0; --skip) open &= open - 1;
      open = 1U << std::countr_zero(open);
      unit /= choices;
    }
    return narrowed;
  }

 private:
  static constexpr double unit_seconds = 0.002;

  // Knuth's estimate of a search tree: along random paths, multiply up the number of choices.
  double guess_seconds() const {
    constexpr int paths = 2000;
    constexpr double seconds_per_node = 8e-9;
    Random random(1);
    double nodes = paths;
    for (int path = 0; path < paths; ++path) {
      Lines lines;
      double width = 1;
      for (const Row row : rows_) {
        std::uint32_t safe = lines.safe(row);
        if (safe == 0) break;
        width *= std::popcount(safe);
        nodes += width;
        for (auto skip = random.below(std::popcount(safe)); skip > 0; --skip) safe &= safe - 1;
        lines = lines.with(row, std::countr_zero(safe));
      }
    }
    return nodes / paths * seconds_per_node;
  }

  std::vector<Row> rows_;
  std::size_t fixed_rows_ = 0;
  std::vector<Band> bands_;
};

class BitSetCounter final : public UnitCounter {
 public:
  explicit BitSetCounter(const RowPlan& plan) : plan_(plan) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    const std::vector<Row> rows = plan_.rows_of(unit);
    const std::uint64_t found = search(rows.data(), rows.size(), {}, stop);
    if (stop.stop_requested()) return std::nullopt;
    return found;
  }

 private:
  // Solutions are found one at a time, so 64 bits cannot overflow.
  static std::uint64_t search(const Row* row, std::size_t left, const Lines& lines,
                              const std::stop_token& stop) {
    std::uint32_t safe = lines.safe(*row);
    if (left == 1) return safe != 0 ? 1 : 0;
    if (left > 8 && stop.stop_requested()) return 0;
    std::uint64_t found = 0;
    for (; safe != 0; safe &= safe - 1)
      found += search(row + 1, left - 1, lines.with(*row, std::countr_zero(safe)), stop);
    return found;
  }

  const RowPlan& plan_;
};

class PairwiseCounter final : public UnitCounter {
 public:
  explicit PairwiseCounter(const RowPlan& plan) : plan_(plan) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    rows_ = plan_.rows_of(unit);
    const std::uint64_t found = search(stop);
    if (stop.stop_requested()) return std::nullopt;
    return found;
  }

 private:
  std::uint64_t search(const std::stop_token& stop) {
    if (queens_.size() == rows_.size()) return 1;
    const Row row = rows_[queens_.size()];
    std::uint64_t found = 0;
    for (int column = 0; column < std::ssize(rows_) && !stop.stop_requested(); ++column) {
      const Square square{row.number, column};
      if ((row.open >> column & 1) == 0) continue;
      if (std::ranges::any_of(queens_, [&](Square queen) { return attack(queen, square); })) continue;
      queens_.push_back(square);
      found += search(stop);
      queens_.pop_back();
    }
    return found;
  }

  const RowPlan& plan_;
  std::vector<Row> rows_;
  std::vector<Square> queens_;
};

std::unique_ptr<UnitCounter> RowPlan::fast_counter() const { return std::make_unique<BitSetCounter>(*this); }
std::unique_ptr<UnitCounter> RowPlan::plain_counter() const {
  return std::make_unique<PairwiseCounter>(*this);
}

}  // namespace

std::unique_ptr<Plan> make_row_plan(const std::vector<std::uint32_t>& open) {
  return std::make_unique<RowPlan>(open);
}

}  // namespace queens::counting
