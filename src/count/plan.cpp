#include "count/plan.hpp"

#include <algorithm>

#include "board/geometry.hpp"
#include "count/colour_plan.hpp"
#include "count/row_plan.hpp"
#include "queens/count.hpp"

namespace queens::counting {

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

std::unique_ptr<Plan> make_plan(const Board& board, std::string_view fingerprint) {
  validate(board);
  if (board.size > max_count_size) {
    throw InputError("the size is " + std::to_string(board.size) + "; counting goes up to " +
                     std::to_string(max_count_size));
  }
  const std::vector<std::uint32_t> open = open_columns(board);
  std::unique_ptr<Plan> colours = std::make_unique<ColourPlan>(open, is_empty(board));
  // No way to colour the queens: as good as a board with no open square.
  if (colours->bands().empty()) return make_row_plan(std::vector<std::uint32_t>(board.size));
  if (is_empty(board)) return colours;
  std::unique_ptr<Plan> rows = make_row_plan(open);
  if (rows->fingerprint() == fingerprint) return rows;
  if (colours->fingerprint() == fingerprint) return colours;
  return rows->seconds() < colours->seconds() ? std::move(rows) : std::move(colours);
}

}  // namespace queens::counting
