#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

namespace queens::store {

/// 64-bit FNV-1a over fields as text, each ended by a line feed. It finds accidents; only an audit finds
/// forgeries.
class Checksum {
 public:
  explicit Checksum(std::uint64_t start = 0xCBF2'9CE4'8422'2325) : value_(start) {}

  Checksum& operator<<(std::string_view field) {
    for (const char byte : field) add(byte);
    add('\n');
    return *this;
  }
  Checksum& operator<<(std::uint64_t field) {
    const fmt::format_int digits(field);
    return *this << std::string_view(digits.data(), digits.size());
  }
  std::uint64_t value() const { return value_; }

 private:
  void add(char byte) { value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3; }

  std::uint64_t value_;
};

}  // namespace queens::store
