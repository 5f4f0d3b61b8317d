// The number of solutions passes 2^64 at n = 29.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace queens {

/// An unsigned 128-bit integer that never wraps or truncates. A result that does not fit, or is below zero,
/// throws std::overflow_error; a division by zero throws std::domain_error.
class BigCount {
 public:
  constexpr BigCount() = default;
  constexpr BigCount(std::uint64_t value) : low_(value) {}
  /// From any other kind of number. Throws std::domain_error if it is negative, not whole, or too large.
  template <std::convertible_to<std::uint64_t> Number>
  constexpr BigCount(const Number& number) {
    const auto value = +number;
    using Value = std::remove_const_t<decltype(value)>;
    bool is_count = std::is_gteq(value <=> Value{0});
    if constexpr (std::is_floating_point_v<Value>) {
      if (is_count && static_cast<long double>(value) < 0x1p128L) {
        high_ = static_cast<std::uint64_t>(value / Value{0x1p64});
        const Value rest = value - static_cast<Value>(high_) * Value{0x1p64};
        low_ = static_cast<std::uint64_t>(rest);
        is_count = static_cast<Value>(low_) == rest;
      } else {
        is_count = false;
      }
    } else {
      low_ = static_cast<std::uint64_t>(value);
      if constexpr (sizeof value > sizeof low_) high_ = static_cast<std::uint64_t>(value >> 64);
    }
    if (!is_count) throw std::domain_error("a count must be a whole number from 0 to 2^128 - 1");
  }

  /// Reads decimal digits; nothing if there is anything else, or if the number does not fit.
  static std::optional<BigCount> parse(std::string_view digits);
  std::string to_string() const;

  /// The nearest double.
  explicit operator double() const;
  /// Throws std::overflow_error if the count needs more than 64 bits.
  explicit operator std::uint64_t() const;

  BigCount& operator+=(BigCount other);
  BigCount& operator-=(BigCount other);
  BigCount& operator*=(BigCount factor);
  BigCount& operator/=(BigCount divisor);
  friend BigCount operator+(BigCount left, BigCount right) { return left += right; }
  friend BigCount operator-(BigCount left, BigCount right) { return left -= right; }
  friend BigCount operator*(BigCount left, BigCount right) { return left *= right; }
  friend BigCount operator/(BigCount left, BigCount right) { return left /= right; }
  friend BigCount operator%(BigCount left, BigCount right) { return left.divide(right); }
  BigCount operator<<(unsigned bits) const;

  friend auto operator<=>(const BigCount&, const BigCount&) = default;

 private:
  BigCount divide(BigCount divisor);
  std::uint32_t divide_by_word(std::uint32_t divisor);

  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

/// Writes the decimal digits.
std::ostream& operator<<(std::ostream& stream, const BigCount& count);

}  // namespace queens
