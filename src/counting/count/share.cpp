#include "count/share.hpp"

#include "count/numbering.hpp"

namespace queens::counting {

std::optional<BigCount> count_share(const Board& board, int share, int shares,
                                    const std::function<void(double)>& on_progress,
                                    const std::stop_token& stop) {
  const std::unique_ptr<Plan> plan = make_plan(board, {}, {std::uint64_t{128} << 20, 1, shares});
  // Neighbouring units share their preparation, so a share is a few long runs. Units get cheaper along a
  // band, so its runs are dealt out forwards and then backwards.
  std::vector<Band> mine;
  double whole = 0;
  const std::uint64_t runs = 2 * static_cast<std::uint64_t>(shares);
  int turn = share;
  for (const auto& [units, seconds] : plan->bands()) {
    turn = (turn + 1) % shares;  // So that bands of a few units do not all fall to one share.
    for (const std::uint64_t run : {static_cast<std::uint64_t>(turn), runs - 1 - turn}) {
      const std::uint64_t first = units.count * run / runs;
      mine.push_back({{units.first + first, units.count * (run + 1) / runs - first}, seconds});
      whole += seconds * static_cast<double>(mine.back().units.count);
    }
  }

  const std::unique_ptr<UnitCounter> counter = plan->fast_counter();
  BigCount total;
  double done = 0;
  for (const auto& [units, seconds] : mine) {
    for (std::uint64_t unit = units.first; unit < units.end(); ++unit) {
      const std::optional<BigCount> found = counter->count(unit, stop);
      if (!found) return std::nullopt;
      total += *found;
      done += seconds;
      on_progress(whole > 0 ? done / whole : 1);
    }
  }
  return total;
}

}  // namespace queens::counting
