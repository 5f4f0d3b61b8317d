#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <set>

#include "board/geometry.hpp"
#include "count/colour_plan.hpp"
#include "count/dealer.hpp"
#include "count/necklace.hpp"
#include "count/numbering.hpp"
#include "count/sample.hpp"

namespace queens::counting {
namespace {

std::uint64_t choose(int from, int count) {
  std::uint64_t ways = 1;
  for (int taken = 0; taken < count; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

// How many terms of the colour split the unit stands for.
std::uint64_t weight_of(const ColourUnit& unit) {
  std::uint64_t rows = 0, columns = 0;
  for (const LineSet& odd : unit.kept(unit.odd_rows)) rows += unit.row_weight(odd);
  std::map<std::pair<bool, std::uint32_t>, std::pair<LineSet, std::uint64_t>> evens;
  for (const LineSet& even : unit.kept(unit.even_columns)) {
    auto& [example, count] = evens[{unit.ties(even), even.weight}];
    example = even;
    ++count;
  }
  for (const LineSet& odd : unit.kept(unit.odd_columns)) {
    for (const auto& [kind, like] : evens) columns += like.second * unit.column_weight(like.first, odd);
  }
  return rows * columns;
}

// The last family of these sizes has its rows and both kinds of column cut into tiles.
TEST(ColourPlan, TilesAndWeightsCoverEveryTermOnce) {
  for (const int size : {23, 24}) {
    const ColourPlan plan(open_columns(Board{size}), true);
    const auto queens_of = [&](std::uint64_t unit) { return std::popcount(plan.unit(unit).even_rows.black); };
    const int queens = queens_of(plan.unit_count() - 1);
    std::uint64_t terms = 0;
    for (std::uint64_t unit = plan.unit_count() - 1; queens_of(unit) == queens; --unit)
      terms += weight_of(plan.unit(unit));
    const std::uint64_t sets =
        choose(line_count(size, 0), queens) * choose(line_count(size, 1), queens - size % 2);
    // On an even board the family stands for its mirror image too.
    EXPECT_EQ(terms, sets * sets * (size % 2 == 0 ? 2 : 1)) << size;
  }
}

TEST(ColourPlan, BandsAndStretchesCoverTheUnits) {
  for (const auto& [size, megabytes] :
       {std::pair{8, 0}, {19, 0}, {27, 0}, {32, 0}, {24, 128}, {29, 2048}, {30, 2048}}) {
    const ColourPlan plan(open_columns(Board{size}), true, megabytes);
    std::uint64_t next = 0;
    for (const Band& band : plan.bands()) {
      EXPECT_EQ(band.units.first, next);
      EXPECT_GT(band.seconds_per_unit * static_cast<double>(band.units.count), 0);
      next = band.units.end();
      const UnitRange stretch = plan.stretch_of(band.units.first);
      EXPECT_EQ(plan.stretch_of(stretch.end() - 1), stretch);
      EXPECT_EQ(plan.unit(stretch.first).odd_rows.data(), plan.unit(stretch.end() - 1).odd_rows.data());
    }
    EXPECT_THROW(plan.unit(next), std::out_of_range);
  }
}

// Saved counts can be resumed only under the numbering that they began with. A new numbering must therefore
// come beside this one, not in its place.
TEST(Plan, KeepsTheFirstNumberingsForParts) {
  const auto fingerprint = [](const Board& board) { return make_plan_for_parts(board, {})->fingerprint(); };
  std::string fingerprints;
  for (const int size : {8, 17, 22, 27, 30, 32}) fingerprints += fingerprint(Board{size}) + " ";
  fingerprints += fingerprint(Board{18, {{0, 0}}}) + " ";
  fingerprints += fingerprint(Board{22, {{0, 0}, {1, 2}, {2, 4}, {3, 1}, {4, 3}, {9, 20}, {12, 18}}});
  EXPECT_EQ(fingerprints,
            "colours-1/8/7/207136280 colours-1/17/240/3477004741 colours-1/22/5871/1505192109 "
            "colours-1/27/8750586/1262156178 colours-1/30/8400163881/1335087525 "
            "colours-1/32/1282712576011/2361036788 colours-1/18/372/94466979 rows-1/22/0");
}

TEST(Plan, KeepsTheSecondNumberings) {
  for (const std::string fingerprint :
       {"colours-2:256/12/8/175787184", "colours-2:512/22/235/1934449842", "colours-2:512/23/7391/3508892258",
        "colours-2:1024/24/1406/2012811931", "colours-2:128/26/1346880/2671342135",
        "colours-2:1024/28/1284308/1919607451", "colours-2:2048/29/73853966/906137824",
        "colours-2:256/30/9671721320/1650267924", "colours-2:2048/30/23413854/3266866899",
        "colours-2:2048/32/87563698937/935934174", "rows-2/16/3"}) {
    const int size = std::stoi(fingerprint.substr(fingerprint.find('/') + 1));
    EXPECT_EQ(make_plan(Board{size}, fingerprint)->fingerprint(), fingerprint);
  }
}

TEST(Plan, FitsTheMemoryOfEachThread) {
  const auto name = [](int size, std::uint64_t megabytes, int threads) {
    return std::string(
        numbering_name(make_plan(Board{size}, {}, {megabytes << 20, threads, threads})->fingerprint()));
  };
  EXPECT_EQ(name(28, 65'536, 4), "colours-2:2048");
  EXPECT_EQ(name(28, 3000, 4), "colours-2:512");
  EXPECT_EQ(name(28, 200, 4), "colours-2:128");
  EXPECT_EQ(name(22, 65'536, 4), "colours-2:512");
  EXPECT_EQ(name(22, 1 << 20, 512), "colours-1");
}

TEST(Necklaces, WeightsCoverEveryQuartetOnce) {
  for (const int size : {12, 14, 16}) {
    const Ring ring(size / 2);
    const ColourPlan plan(open_columns(Board{size}), true, 128);
    std::map<int, std::uint64_t> terms;
    for (std::uint64_t number = 0; number < plan.unit_count(); ++number) {
      const ColourUnit unit = plan.unit(number);
      const int queens = std::popcount(unit.even_rows.black);
      for (const LineSet& rows : unit.kept(unit.odd_rows)) {
        for (const LineSet& even : unit.kept(unit.even_columns)) {
          for (const LineSet& odd : unit.kept(unit.odd_columns)) {
            std::uint64_t count = 1;
            Quartet quartet{};
            for (std::size_t place = 0;
                 const Lines set : {unit.even_rows.black, rows.black, even.black, odd.black}) {
              quartet[place++] = ring.images(set);
              count *= ring.turns(set).size();
            }
            terms[queens] += count * quartet_weight(quartet, 2 * queens == ring.lines());
          }
        }
      }
    }
    EXPECT_GE(terms.size(), 2U);
    for (const auto& [queens, count] : terms) {
      const std::uint64_t sets = choose(ring.lines(), queens);
      EXPECT_EQ(count, sets * sets * sets * sets) << size << ", " << queens;
    }
  }
}

TEST(Sample, RecoversTheTotalWhenTheModelIsOffByAFactor) {
  const std::unique_ptr<Plan> plan = make_plan(Board{22});
  std::vector<TimedUnit> sample;
  for (std::uint64_t index = 0; index < 50; ++index) {
    const std::uint64_t unit = sampled_unit(*plan, index);
    sample.push_back({unit, 0, 3 * plan->unit_seconds(unit)});
  }
  double total = 0;
  for (std::uint64_t unit = 0; unit < plan->unit_count(); ++unit) total += 3 * plan->unit_seconds(unit);
  EXPECT_NEAR(extrapolate(*plan, sample).seconds, total, 0.03 * total);
  EXPECT_NEAR(extrapolate(*plan, sample).spread, 0, 1e-6);
  sample[0].seconds += 1;
  EXPECT_GT(extrapolate(*plan, sample).spread, 1);
}

TEST(Dealer, TakesOverWhatAnIdleThreadHasClaimed) {
  Dealer dealer(100, 2);
  std::multiset<std::uint64_t> dealt;
  std::thread([&] { dealt.insert(*dealer.next()); }).join();
  const std::uint64_t first = *dealer.next();
  EXPECT_GT(first, 1U);
  dealt.insert(first);
  while (const auto number = dealer.next()) dealt.insert(*number);
  ASSERT_EQ(dealt.size(), 100U);
  EXPECT_EQ(std::set(dealt.begin(), dealt.end()).size(), 100U);
  EXPECT_EQ(*dealt.rbegin(), 99U);
}

}  // namespace
}  // namespace queens::counting
