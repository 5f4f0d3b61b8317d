// The number of solutions passes 2^64 at n = 29.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace queens {

/// An unsigned 128-bit integer that throws std::overflow_error rather than wrap.
class BigCount {
 public:
  constexpr BigCount() = default;
  constexpr BigCount(std::uint64_t value) : low_(value) {}

  /// Reads decimal digits; nothing if there is anything else, or if the number does not fit.
  static std::optional<BigCount> parse(std::string_view digits);
  std::string to_string() const;

  BigCount& operator+=(BigCount other);
  friend BigCount operator+(BigCount left, BigCount right) { return left += right; }
  BigCount operator*(std::uint32_t factor) const;
  BigCount operator/(std::uint32_t divisor) const;
  std::uint32_t operator%(std::uint32_t divisor) const;

  friend auto operator<=>(const BigCount&, const BigCount&) = default;

 private:
  std::uint32_t divide(std::uint32_t divisor);

  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

}  // namespace queens
