// Counts of one colour's placements: a row for each outer row set and column set, a lane for each inner
// column set.
//
// The joins touch rows at random, so they see only each cell's low byte, which keeps a block of 64 lanes in
// the L2 cache. The rare carry goes to a side table. A cell that passes 24 bits throws.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace queens::counting {

inline constexpr std::size_t lanes_per_block = 64;
/// A byte shuffle moves bytes among this many.
inline constexpr std::size_t neighbouring_lanes = 16;

/// One cache line, as bytes or as words.
struct alignas(64) Line {
  static constexpr std::size_t word_count = 8;
  std::array<std::uint64_t, word_count> words;

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words.data()); }
  const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(words.data()); }
};

/// Says that the low bytes of some of a row's lanes, a bit for each, have wrapped round.
struct Carry {
  std::uint64_t lanes;
  std::uint32_t row;  ///< May run on into the rows of later blocks.
};

class Table {
 public:
  using Highs = std::array<std::uint16_t, lanes_per_block>;

  void reset(std::size_t rows, std::size_t lanes) {
    rows_ = rows;
    low_.assign(lanes / lanes_per_block * rows, {});
    high_index_.assign(low_.size(), 0);
    high_.resize(1);
    high_.reserve(low_.size() + 1);  // Growing would copy; what is never used takes no memory.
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

  /// Takes many at once, so that it can wait for all of their memory together.
  void carry(std::size_t block, std::span<const Carry> carries);

 private:
  std::size_t rows_ = 0;
  std::vector<Line> low_;
  std::vector<std::uint32_t> high_index_;  ///< Into high_, whose first element stays zero.
  std::vector<Highs> high_;
};

}  // namespace queens::counting
