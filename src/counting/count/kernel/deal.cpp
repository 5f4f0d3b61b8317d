#include "count/kernel/deal.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace queens::counting {
namespace {

constexpr std::size_t divide_up(std::size_t amount, std::size_t each) { return (amount + each - 1) / each; }

std::span<const Diagonals> take_bytes(std::span<const Diagonals>& list, std::size_t bytes) {
  const std::size_t count = std::min(8 * bytes, list.size());
  return std::exchange(list, list.subspan(count)).first(count);
}

}  // namespace

bool Deal::take(BlockLists& survivors, std::size_t reach) {
  const auto bytes = [&](std::size_t lane) { return divide_up(survivors[lane].size(), 8); };
  std::array<std::size_t, lanes_per_block> run_bytes{};
  std::size_t longest = 0, fullest = 0;
  for (std::size_t first = 0; first < lanes_per_block; first += reach) {
    for (std::size_t lane = first; lane < first + reach; ++lane) {
      run_bytes[first] += bytes(lane);
      longest = std::max(longest, bytes(lane));
    }
    fullest = std::max(fullest, run_bytes[first]);
  }
  const std::size_t needed = std::max(divide_up(fullest, reach), divide_up(longest, most_column_ends));
  if (needed == 0) return false;
  is_straight_ = reach == 1 || (longest == needed && needed <= most_straight_layers);
  layers_ = divide_up(needed, divide_up(needed, is_straight_ ? most_straight_layers : most_layers));

  std::memset(present_.data(), 0, sizeof present_);
  if (is_straight_) {
    for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
      std::size_t column = lane, layer = 0;
      place(take_bytes(survivors[lane], layers_), column, layer);
    }
    return true;
  }
  std::memset(ends_.data(), nowhere, sizeof ends_);
  std::memset(column_ends_.data(), nowhere, sizeof column_ends_);
  for (std::size_t first = 0; first < lanes_per_block; first += reach) {
    std::size_t column = first, layer = 0;
    // If the run does not fit, every lane gives the same share, so that what is left packs well too.
    const std::uint64_t share =
        (std::uint64_t{layers_ * reach} << 32) / std::max(run_bytes[first], layers_ * reach);
    std::uint64_t owed = (1ULL << 32) - 1;
    for (std::size_t lane = first; lane < first + reach; ++lane) {
      owed += share * bytes(lane);
      const auto given =
          std::min({static_cast<std::size_t>(owed >> 32), bytes(lane), layers_ * most_column_ends});
      owed -= std::uint64_t{given} << 32;

      const std::size_t first_column = column;
      place(take_bytes(survivors[lane], given), column, layer);
      const auto source = [&](bool exists, std::size_t byte) {
        return exists ? static_cast<std::uint8_t>(byte - first) : nowhere;
      };
      ends_[layer].bytes()[lane] = source(true, column);
      for (std::size_t index = 0; index < most_column_ends; ++index)
        column_ends_[index].bytes()[lane] = source(first_column + index < column, first_column + index);
      previous_.bytes()[lane] = source(lane > first, lane - 1);
    }
  }
  return true;
}

inline void Deal::place(std::span<const Diagonals> survivors, std::size_t& column, std::size_t& layer) {
  const std::size_t layers = layers_;
  for (std::size_t at = 0; at < survivors.size(); at += 8) {
    std::uint64_t* const to = &words_[layer * layer_size + column % 8 * 64 + column / 8];
    const Diagonals* const from = &survivors[at];
    for (std::size_t bit = 0; bit < 8; ++bit) to[bit * Line::word_count] = from[bit];
    present_[layer].bytes()[column] =
        static_cast<std::uint8_t>((1 << std::min<std::size_t>(8, survivors.size() - at)) - 1);
    const bool is_last = ++layer == layers;
    column += is_last ? 1 : 0;
    layer = is_last ? 0 : layer;
  }
}

}  // namespace queens::counting
