#include "queens/big_count.hpp"

#include <gtest/gtest.h>

namespace queens {
namespace {

constexpr std::string_view largest = "340282366920938463463374607431768211455";

TEST(BigCount, CarriesPast64Bits) {
  EXPECT_EQ((BigCount(UINT64_MAX) + 1).to_string(), "18446744073709551616");
  EXPECT_EQ((BigCount(UINT64_MAX) * 1000).to_string(), "18446744073709551615000");
}

TEST(BigCount, Divides) {
  const BigCount value = *BigCount::parse("28898919943828158331");
  EXPECT_EQ((value / 8).to_string(), "3612364992978519791");
  EXPECT_EQ(value % 8, 3U);
}

TEST(BigCount, ReadsOnlyDigitsThatFit) {
  EXPECT_EQ(BigCount::parse(largest)->to_string(), largest);
  EXPECT_EQ(BigCount::parse("0")->to_string(), "0");
  for (const char* text : {"", "-1", "1 ", "1e3", "340282366920938463463374607431768211456"}) {
    EXPECT_FALSE(BigCount::parse(text)) << text;
  }
}

TEST(BigCount, ThrowsRatherThanWrap) {
  const BigCount most = *BigCount::parse(largest);
  EXPECT_THROW(most + 1, std::overflow_error);
  EXPECT_THROW(BigCount(1) + most, std::overflow_error);
  EXPECT_THROW(most + most, std::overflow_error);
  EXPECT_THROW(most * 2, std::overflow_error);
  EXPECT_EQ(most * 1, most);
}

}  // namespace
}  // namespace queens
