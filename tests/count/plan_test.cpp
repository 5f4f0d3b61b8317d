#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <set>

#include "count/dealer.hpp"
#include "count/layout.hpp"
#include "count/necklace.hpp"
#include "count/sample.hpp"
#include "plans.hpp"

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
    const ColourPlan plan = colour_plan(Board{size});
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
  for (const auto& [size, numbering] : {std::pair{8, "colours-1"},
                                        {19, "colours-1"},
                                        {32, "colours-1"},
                                        {24, "colours-2:128"},
                                        {29, "colours-2:2048"},
                                        {29, "colours-3:2048"},
                                        {30, "colours-3:2048"}}) {
    const ColourPlan plan = colour_plan(Board{size}, numbering);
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

// A saved count can be resumed only under the numbering that it began with, and parts fit together only if
// they have the same batches. So none of these may ever change.
TEST(Plan, KeepsEveryNumbering) {
  const std::map<std::string, std::uint64_t> batches = {
      {"colours-1/8/7/207136280", 7},
      {"colours-1/17/240/3477004741", 240},
      {"colours-1/22/5871/1505192109", 3020},
      {"colours-1/27/8750586/1262156178", 277660},
      {"colours-1/30/8400163881/1335087525", 14603444},
      {"colours-1/32/1282712576011/2361036788", 103187824},
      {"colours-2:128/12/8/175787184", 8},
      {"colours-2:1024/23/5614/2176288804", 3140},
      {"colours-2:1024/24/1406/2012811931", 1379},
      {"colours-2:128/26/1346880/2671342135", 42212},
      {"colours-2:1024/28/1284308/1919607451", 108407},
      {"colours-2:2048/29/73853966/906137824", 1097211},
      {"colours-2:128/30/81209661393/1484132300", 86617963},
      {"colours-2:2048/30/23413854/3266866899", 4883660},
      {"colours-2:2048/32/87563698937/935934174", 104604058},
      {"rows-1/16/4", 2048},
      {"rows-2/16/3", 2048},
      {"colours-3:256/13/19/1604235868", 19},
      {"colours-3:512/22/287/2702310062", 287},
      {"colours-3:1024/25/11672/3025990379", 2909},
      {"colours-3:128/26/1207106/869956487", 5643},
      {"colours-3:2048/27/1224008/1693980993", 29190},
      {"colours-3:2048/28/3021799/3126876699", 112254},
      {"colours-3:2048/29/6459200/476795422", 246965},
      {"colours-3:128/30/14924859279/2575085792", 4536603},
      {"colours-3:2048/30/13992668/1117294569", 927616},
      {"colours-3:2048/31/60061547/282951430", 9702898},
      {"colours-3:2048/32/342492921/3403532244", 76768314},
  };
  for (const auto& [fingerprint, count] : batches) {
    const auto plan = make_plan(Board{std::stoi(fingerprint.substr(fingerprint.find('/') + 1))}, fingerprint);
    EXPECT_EQ(plan->fingerprint(), fingerprint);
    EXPECT_EQ(Layout::for_plan(*plan).batch_count(), count) << fingerprint;
  }
}

TEST(Plan, GivesPartsTheFastNumberingWhereItPays) {
  const auto fingerprint = [](const Board& board) { return make_plan_for_parts(board, {})->fingerprint(); };
  EXPECT_EQ(fingerprint(Board{18, {{0, 0}}}), "colours-1/18/372/94466979");
  EXPECT_EQ(fingerprint(Board{22, {{0, 0}, {1, 2}, {2, 4}, {3, 1}, {4, 3}, {9, 20}, {12, 18}}}),
            "rows-1/22/0");
  EXPECT_EQ(numbering_name(fingerprint(Board{24})), "colours-1");
  EXPECT_EQ(numbering_name(fingerprint(Board{25})), "colours-3:1024");
  EXPECT_EQ(numbering_name(fingerprint(Board{28})), "colours-3:2048");
  EXPECT_EQ(numbering_name(fingerprint(Board{28, {{0, 0}}})), "colours-2:1024");
  EXPECT_EQ(numbering_name(make_plan_for_parts(Board{28}, "colours-2")->fingerprint()), "colours-2:1024");
}

TEST(Plan, FitsTheMemoryOfEachThread) {
  const auto name = [](int size, std::uint64_t megabytes, int threads) {
    return std::string(
        numbering_name(make_plan(Board{size}, {}, {megabytes << 20, threads, threads})->fingerprint()));
  };
  EXPECT_EQ(name(28, 65'536, 4), "colours-3:2048");
  EXPECT_EQ(name(28, 3000, 4), "colours-3:512");
  EXPECT_EQ(name(28, 200, 4), "colours-3:128");
  EXPECT_EQ(name(22, 65'536, 4), "colours-3:512");
  EXPECT_EQ(name(22, 1 << 20, 512), "colours-1");
}

TEST(Necklaces, WeightsCoverEveryQuartetOnce) {
  for (const int size : {12, 13, 14, 15, 16}) {
    const Rings rings(size);
    const ColourPlan plan = colour_plan(Board{size}, "colours-3");
    std::map<int, std::uint64_t> terms;
    for (std::uint64_t number = 0; number < plan.unit_count(); ++number) {
      const ColourUnit unit = plan.unit(number);
      for (const LineSet& rows : unit.kept(unit.odd_rows)) {
        for (const LineSet& even : unit.kept(unit.even_columns)) {
          for (const LineSet& odd : unit.kept(unit.odd_columns)) {
            std::uint64_t count = 1;
            Quartet quartet{};
            for (std::size_t place = 0;
                 const Lines set : {unit.even_rows.black, rows.black, even.black, odd.black}) {
              const Ring& ring = place % 2 == 0 ? rings.even : rings.odd;
              quartet[place++] = ring.images(set);
              count *= ring.turns(set).size();
            }
            terms[std::popcount(unit.even_rows.black)] += count * rings.weight(quartet);
          }
        }
      }
    }
    EXPECT_GE(terms.size(), 2U);
    for (const auto& [queens, count] : terms) {
      const std::uint64_t sets =
          choose(rings.even.lines(), queens) * choose(rings.odd.lines(), queens - size % 2);
      EXPECT_EQ(count, sets * sets) << size << ", " << queens;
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

TEST(Dealer, LetsNoThreadClaimMoreThanTheLongestClaim) {
  Dealer dealer(100, 2, 3);
  std::thread([&] { EXPECT_EQ(dealer.next(), 0U); }).join();
  EXPECT_EQ(dealer.next(), 3U);
}

TEST(Dealer, TakesOverWhatAnIdleThreadHasClaimed) {
  Dealer dealer(100, 2, 100);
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
