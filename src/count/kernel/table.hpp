// Counts of one colour's placements: a row for each outer row set and column set, a lane for each inner
// column set.
//
// The joins touch rows at random, so they see only each cell's low byte, which keeps a block of 64 lanes in
// the L2 cache. The rare carry goes to a side table. A cell that passes 24 bits throws.
#pragma once

#include <array>
#include <cstdint>
#include <deque>

#include <vector>

namespace queens::counting {

inline constexpr std::size_t lanes_per_block = 64;

/// One cache line, as bytes or as words.
struct alignas(64) Line {
  static constexpr std::size_t word_count = 8;
  std::array<std::uint64_t, word_count> words;

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words.data()); }
  const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(words.data()); }
};

class Table {
 public:
  using Highs = std::array<std::uint16_t, lanes_per_block>;

  void reset(std::size_t rows, std::size_t lanes) {
    rows_ = rows;
    low_.assign(lanes / lanes_per_block * rows, {});
    high_index_.assign(low_.size(), 0);
    high_.resize(1);
  }

  std::size_t rows() const { return rows_; }
  Line* low(std::size_t block) { return low_.data() + block * rows_; }
  const Line* low(std::size_t block) const { return low_.data() + block * rows_; }

  bool has_carried() const { return high_.size() > 1; }
  bool has_carried(std::size_t block, std::size_t row) const { return high_index_[block * rows_ + row] != 0; }
  /// The cells divided by 256.
  const Highs& high(std::size_t block, std::size_t row) const {
    return high_[high_index_[block * rows_ + row]];
  }

  /// Notes that the low bytes of these lanes of the block, a bit for each, have wrapped round.
  void carry(std::size_t block, std::size_t row, std::uint64_t lanes);

 private:
  std::size_t rows_ = 0;
  std::vector<Line> low_;
  std::vector<std::uint32_t> high_index_;  ///< Into high_, whose first element stays zero.
  std::deque<Highs> high_;
};

}  // namespace queens::counting
