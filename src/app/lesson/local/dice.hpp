// The random choices of a local search, made exactly as its listings make them.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "board/random.hpp"
#include "lesson/problem.hpp"

namespace queens::lesson {

/// std::minstd_rand, which the standard fixes exactly and a listing can spell out in one line.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(std::max(1U, static_cast<std::uint32_t>(seed % modulus))) {}
  /// Seeds 1, 2, 3… give streams that are multiples of each other. Scrambled, they give unrelated ones.
  static Dice scrambled(std::uint64_t seed) { return Dice(Random(seed).next()); }

  std::uint32_t state() const { return state_; }

  int below(int bound) { return static_cast<int>(next() % bound); }
  /// Between 0 and 1.
  double uniform() { return next() / static_cast<double>(modulus); }

  /// One of the bits that are set.
  int pick(std::uint32_t bits) { return nth(bits, below(std::popcount(bits))); }
  /// One of the squares, given as the columns of each row. There must be one.
  Square pick(std::span<const Columns> rows) {
    int count = 0;
    for (const Columns columns : rows) count += std::popcount(columns);
    int row = 0;
    for (count = below(count); count >= std::popcount(rows[row]); ++row) count -= std::popcount(rows[row]);
    return {row, nth(rows[row], count)};
  }

 private:
  static constexpr std::uint32_t modulus = 2147483647;

  std::uint32_t next() {
    return state_ = static_cast<std::uint32_t>(std::uint64_t{state_} * 48271 % modulus);
  }
  static int nth(std::uint32_t bits, int index) {
    for (; index > 0; --index) bits &= bits - 1;
    return std::countr_zero(bits);
  }

  std::uint32_t state_;
};

}  // namespace queens::lesson
