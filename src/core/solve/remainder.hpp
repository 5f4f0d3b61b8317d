// What is left of a problem once its queens are pinned. All the solvers work on this, so their effort depends
// on the number of open rows and not on the size of the board.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/geometry.hpp"
#include "queens/solve.hpp"
#include "solve/prefetch.hpp"

namespace queens {

class Remainder {
 public:
  /// The problem's queens must break no rule.
  explicit Remainder(const Board& problem);

  int size() const { return size_; }
  int open_rows() const { return static_cast<int>(rows_.size()); }

  /// The rows without a queen, and as many columns, in ascending order.
  const std::vector<int>& rows() const { return rows_; }
  const std::vector<int>& columns() const { return columns_; }

  /// Which diagonals are held by a queen or excluded.
  class Diagonals {
   public:
    explicit Diagonals(int size) : size_(size), words_(size / 16 + 1) {}

    bool are_free(Square square) const { return (bit(rising(square)) | bit(falling(square))) == 0; }
    void toggle(Square square) {
      flip(rising(square));
      flip(falling(square));
    }
    void expect(Square square) const {
      prefetch(&words_[rising(square) / 64]);
      prefetch(&words_[falling(square) / 64]);
    }
    void exclude(Diagonal diagonal);

   private:
    static unsigned rising(Square square) { return rising_index(square); }
    unsigned falling(Square square) const { return 2 * size_ + falling_index(square, size_); }
    std::uint64_t bit(unsigned index) const { return words_[index / 64] >> index % 64 & 1; }
    void flip(unsigned index) { words_[index / 64] ^= std::uint64_t{1} << index % 64; }

    int size_;
    std::vector<std::uint64_t> words_;
  };
  const Diagonals& diagonals() const { return diagonals_; }

  bool is_blocked(Square square) const {
    return !blocked_.empty() && std::ranges::binary_search(blocked_, square);
  }

  /// Whether a queen may go where an open row crosses an open column.
  bool allows(Square square) const { return diagonals_.are_free(square) && !is_blocked(square); }

  /// Whether so few squares are allowed. Always false above 5,000 open rows, where it takes long to tell.
  bool allows_at_most(std::int64_t squares) const;

  void pin(Square square);
  void unpin(Square square);

 private:
  int size_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  Diagonals diagonals_;
  std::vector<Square> blocked_;
};

struct Completion {
  Outcome outcome = Outcome::gave_up;
  std::vector<int> columns = {};  ///< If solved, one for each open row.
};

/// The whole solution: the pinned queens, and these columns in the other rows.
Solution merge_with_pins(std::vector<int> columns, const Board& problem);

}  // namespace queens
