#include "queens/big_count.hpp"

#include <algorithm>
#include <stdexcept>

namespace queens {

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
    digits += static_cast<char>('0' + rest.divide(10));
  } while (rest != 0);
  std::ranges::reverse(digits);
  return digits;
}

BigCount& BigCount::operator+=(BigCount other) {
  BigCount sum;
  sum.low_ = low_ + other.low_;
  sum.high_ = high_ + other.high_ + (sum.low_ < low_ ? 1 : 0);
  if (sum < *this) throw std::overflow_error("a count does not fit in 128 bits");
  return *this = sum;
}

BigCount BigCount::operator*(std::uint32_t factor) const {
  BigCount product;
  for (BigCount power = *this; factor != 0; factor /= 2) {
    if (factor % 2 != 0) product += power;
    if (factor > 1) power += power;
  }
  return product;
}

BigCount BigCount::operator/(std::uint32_t divisor) const {
  BigCount quotient = *this;
  quotient.divide(divisor);
  return quotient;
}

std::uint32_t BigCount::operator%(std::uint32_t divisor) const { return BigCount(*this).divide(divisor); }

// Long division in base 2^32, in place. Returns the remainder.
std::uint32_t BigCount::divide(std::uint32_t divisor) {
  if (divisor == 0) throw std::domain_error("a count was divided by zero");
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
