#include "count/row_plan.hpp"

#include <algorithm>
#include <bit>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "count/row_search.hpp"

namespace queens::counting {
namespace {

// The lines that the queens so far have used.
struct UsedLines {
  std::uint64_t columns = 0, rising = 0, falling = 0;

  std::uint32_t safe(OpenRow row) const {
    return row.columns &
           static_cast<std::uint32_t>(~(columns | rising >> row.number | falling >> (31 - row.number)));
  }
  UsedLines with(OpenRow row, int column) const {
    const std::uint64_t bit = 1ULL << column;
    return {columns | bit, rising | bit << row.number, falling | bit << (31 - row.number)};
  }
};

// Knuth's estimate of a search tree: along random paths, multiply up the number of choices.
double guess_nodes(const std::vector<OpenRow>& rows) {
  constexpr int paths = 2000;
  Random random(1);
  double nodes = paths;
  for (int path = 0; path < paths; ++path) {
    UsedLines used;
    double width = 1;
    for (const OpenRow row : rows) {
      std::uint32_t safe = used.safe(row);
      if (safe == 0) break;
      width *= std::popcount(safe);
      nodes += width;
      for (auto skip = random.below(std::popcount(safe)); skip > 0; --skip) safe &= safe - 1;
      used = used.with(row, std::countr_zero(safe));
    }
  }
  return nodes / paths;
}

class RowPlan final : public Plan {
 public:
  RowPlan(std::string label, const std::vector<std::uint32_t>& open, double seconds_per_node)
      : label_(std::move(label)) {
    for (const std::uint32_t columns : open) rows_.push_back({static_cast<int>(rows_.size()), columns});
    std::ranges::stable_sort(rows_, {}, [](OpenRow row) { return std::popcount(row.columns); });
    const double seconds = guess_nodes(rows_) * seconds_per_node;
    std::uint64_t units = 1;
    while (fixed_rows_ < rows_.size() && seconds > unit_seconds * static_cast<double>(units) &&
           units < (1ULL << 32))
      units *= std::popcount(rows_[fixed_rows_++].columns);
    bands_ = {{{0, units}, seconds / static_cast<double>(units)}};
  }

  const std::vector<Band>& bands() const override { return bands_; }
  std::string fingerprint() const override {
    return label_ + "/" + std::to_string(rows_.size()) + "/" + std::to_string(fixed_rows_);
  }
  std::unique_ptr<UnitCounter> fast_counter() const override;
  std::unique_ptr<UnitCounter> plain_counter() const override;

  /// The rows, with each fixed one narrowed to the unit's column. The digits of a unit's number choose them.
  std::vector<OpenRow> rows_of(std::uint64_t unit) const {
    std::vector<OpenRow> narrowed = rows_;
    for (std::size_t index = 0; index < fixed_rows_; ++index) {
      std::uint32_t& open = narrowed[index].columns;
      const int choices = std::popcount(open);
      for (auto skip = unit % choices; skip > 0; --skip) open &= open - 1;
      open = 1U << std::countr_zero(open);
      unit /= choices;
    }
    return narrowed;
  }

 private:
  static constexpr double unit_seconds = 0.002;

  std::string label_;
  std::vector<OpenRow> rows_;
  std::size_t fixed_rows_ = 0;
  std::vector<Band> bands_;
};

class VectorCounter final : public UnitCounter {
 public:
  explicit VectorCounter(const RowPlan& plan) : plan_(plan) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    const std::uint64_t found = search_rows(plan_.rows_of(unit), stop);
    if (stop.stop_requested()) return std::nullopt;
    return found;
  }

 private:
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
    const OpenRow row = rows_[queens_.size()];
    std::uint64_t found = 0;
    for (int column = 0; column < std::ssize(rows_) && !stop.stop_requested(); ++column) {
      const Square square{row.number, column};
      if ((row.columns >> column & 1) == 0) continue;
      if (std::ranges::any_of(queens_, [&](Square queen) { return attack(queen, square); })) continue;
      queens_.push_back(square);
      found += search(stop);
      queens_.pop_back();
    }
    return found;
  }

  const RowPlan& plan_;
  std::vector<OpenRow> rows_;
  std::vector<Square> queens_;
};

std::unique_ptr<UnitCounter> RowPlan::fast_counter() const { return std::make_unique<VectorCounter>(*this); }
std::unique_ptr<UnitCounter> RowPlan::plain_counter() const {
  return std::make_unique<PairwiseCounter>(*this);
}

}  // namespace

std::unique_ptr<Plan> make_row_plan(std::string label, const std::vector<std::uint32_t>& open,
                                    double seconds_per_node) {
  return std::make_unique<RowPlan>(std::move(label), open, seconds_per_node);
}

}  // namespace queens::counting
