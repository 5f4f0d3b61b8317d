#include "queens/big_count.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <unordered_set>

#include "board/random.hpp"
#include "queens/board.hpp"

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

TEST(BigCount, NeverTruncatesAnOperand) {
  constexpr std::uint64_t wide = 5'000'000'000;
  EXPECT_EQ(BigCount(1) * wide, wide);
  EXPECT_EQ(BigCount(3 * wide + 7) / wide, 3);
  EXPECT_EQ(BigCount(2 * wide - 1) % wide, wide - 1);
  EXPECT_EQ((BigCount(2) * 1e20).to_string(), "200000000000000000000");
  EXPECT_THROW(BigCount(1) * -1, std::domain_error);
  EXPECT_THROW(BigCount(1) + -1, std::domain_error);
  for (const double number : {2.5, -1.0, 1e39, std::nan("")})
    EXPECT_THROW(BigCount{number}, std::domain_error);
  EXPECT_THROW(BigCount(1) / 0, std::domain_error);
}

TEST(BigCount, TakesAnythingThatConvertsToANumber) {
  enum Unscoped { three = 3 };
  const std::atomic<std::uint32_t> five = 5;
  EXPECT_EQ(BigCount(2) * three * five, 30);
}

#ifdef __SIZEOF_INT128__
TEST(BigCount, AgreesWithTheCompilersOwn128Bits) {
  __extension__ using Wide = unsigned __int128;
  Random random(1);
  const auto draw = [&] { return (Wide{random.next()} << 64 | random.next()) >> random.below(128); };
  for (int round = 0; round < 3000; ++round) {
    const Wide a = round == 0 ? ~Wide{0} : draw();
    const Wide b = std::max<Wide>(round == 0 ? a - 1 : draw(), 1);
    ASSERT_EQ(BigCount(a) / b, BigCount(a / b));
    ASSERT_EQ(BigCount(a) % b, BigCount(a % b));
    ASSERT_EQ(static_cast<double>(BigCount(a)), static_cast<double>(a));
    if (a >= b) {
      ASSERT_EQ(BigCount(a) - b, BigCount(a - b));
    } else {
      ASSERT_THROW(BigCount(a) - b, std::overflow_error);
    }
    if (a <= ~Wide{0} / b) {
      ASSERT_EQ(BigCount(a) * b, BigCount(a * b));
    } else {
      ASSERT_THROW(BigCount(a) * b, std::overflow_error);
    }
  }
}
#endif

TEST(BigCount, ShiftsConvertsAndPrints) {
  EXPECT_EQ(static_cast<std::uint64_t>((BigCount(1) << 64) - 1), UINT64_MAX);
  EXPECT_THROW(static_cast<void>(static_cast<std::uint64_t>(BigCount(1) << 64)), std::overflow_error);
  EXPECT_THROW(BigCount(1) << 128, std::overflow_error);
  std::ostringstream text;
  text << std::setw(22) << (BigCount(1) << 64);
  EXPECT_EQ(text.str(), "  18446744073709551616");
}

TEST(Square, HasAHashThatTellsSquaresApart) {
  std::unordered_set<std::size_t> hashes;
  for (int square = 0; square < 10'000; ++square)
    hashes.insert(std::hash<Square>()({square / 100, square % 100}));
  EXPECT_EQ(hashes.size(), 10'000U);
  EXPECT_EQ((std::unordered_set<Square>{{1, 2}, {2, 1}, {1, 2}}).size(), 2U);
}

}  // namespace
}  // namespace queens
