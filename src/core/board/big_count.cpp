#include "queens/big_count.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ostream>
#include <stdexcept>

namespace queens {
namespace {

[[noreturn]] void refuse_overflow() { throw std::overflow_error("a count does not fit in 128 bits"); }

}  // namespace

std::optional<BigCount> BigCount::parse(std::string_view digits) {
  if (digits.empty()) return std::nullopt;
  BigCount value;
  try {
    for (const char digit : digits) {
      if (digit < '0' || digit > '9') return std::nullopt;
      value = value * 10 + BigCount(digit - '0');
    }
  } catch (const std::overflow_error&) {
    return std::nullopt;
  }
  return value;
}

std::string BigCount::to_string() const {
  std::string digits;
  BigCount rest = *this;
  do {
    digits += static_cast<char>('0' + rest.divide_by_word(10));
  } while (rest != 0);
  std::ranges::reverse(digits);
  return digits;
}

std::ostream& operator<<(std::ostream& stream, const BigCount& count) { return stream << count.to_string(); }

BigCount::operator double() const {
  if (high_ == 0) return static_cast<double>(low_);
  // The top 64 bits, with the last one set if any below is: rounding only once gives the nearest.
  const int spare = std::countl_zero(high_);
  const BigCount aligned = *this << spare;
  return std::ldexp(static_cast<double>(aligned.high_ | (aligned.low_ != 0 ? 1 : 0)), 64 - spare);
}

BigCount::operator std::uint64_t() const {
  if (high_ != 0) throw std::overflow_error("the count " + to_string() + " does not fit in 64 bits");
  return low_;
}

BigCount& BigCount::operator+=(BigCount other) {
  BigCount sum;
  sum.low_ = low_ + other.low_;
  sum.high_ = high_ + other.high_ + (sum.low_ < low_ ? 1 : 0);
  if (sum < *this) refuse_overflow();
  return *this = sum;
}

BigCount& BigCount::operator-=(BigCount other) {
  if (*this < other) throw std::overflow_error("a count would be below zero");
  high_ -= other.high_ + (low_ < other.low_ ? 1 : 0);
  low_ -= other.low_;
  return *this;
}

BigCount& BigCount::operator*=(BigCount factor) {
  if (high_ == 0 && factor.high_ == 0 && std::countl_zero(low_) + std::countl_zero(factor.low_) >= 64) {
    low_ *= factor.low_;
    return *this;
  }
  BigCount product;
  for (BigCount power = *this; factor != 0;) {
    if (factor.divide_by_word(2) != 0) product += power;
    if (factor != 0) power += power;
  }
  return *this = product;
}

BigCount& BigCount::operator/=(BigCount divisor) {
  divide(divisor);
  return *this;
}

BigCount BigCount::operator<<(unsigned bits) const {
  BigCount doubled = *this;
  for (; bits > 0 && doubled != 0; --bits) doubled += doubled;
  return doubled;
}

// Long division in base 2, in place. Returns the remainder.
BigCount BigCount::divide(BigCount divisor) {
  if (divisor == 0) throw std::domain_error("a count was divided by zero");
  if (divisor <= UINT32_MAX) return divide_by_word(static_cast<std::uint32_t>(divisor.low_));
  BigCount quotient;
  BigCount remainder;
  for (int bit = 127; bit >= 0; --bit) {
    remainder += remainder + ((bit < 64 ? low_ : high_) >> bit % 64 & 1);
    quotient += quotient;
    if (remainder < divisor) continue;
    remainder -= divisor;
    quotient += 1;
  }
  *this = quotient;
  return remainder;
}

// The same in base 2^32.
std::uint32_t BigCount::divide_by_word(std::uint32_t divisor) {
  std::uint64_t remainder = 0;
  for (std::uint64_t* word : {&high_, &low_}) {
    const std::uint64_t upper = remainder << 32 | *word >> 32;
    const std::uint64_t lower = (upper % divisor) << 32 | (*word & 0xFFFF'FFFF);
    *word = (upper / divisor) << 32 | lower / divisor;
    remainder = lower % divisor;
  }
  return static_cast<std::uint32_t>(remainder);
}

}  // namespace queens
