// The kernel against plain backtracking, on every instruction set that this CPU has and with either join.
#include "count/kernel/kernel.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "count/kernel/grouping.hpp"
#include "count/numberings/shared.hpp"
#include "count/plain_colours.hpp"
#include "count/published.hpp"
#include "plans.hpp"

namespace queens::counting {
namespace {

ColourPlan empty_board(int size) { return colour_plan(Board{size}); }
ColourPlan in_necklaces(int size) { return colour_plan(Board{size}, "colours-3"); }

std::string count_with(const ColourPlan& plan, const ColourUnit& unit, JoinKind join) {
  return Kernel(plan.open(), join).count(unit, {})->to_string();
}

// A few neighbouring sets from each of the unit's lists.
ColourUnit slice_of(ColourUnit unit, std::size_t columns, Random& random) {
  const auto narrow = [&](std::span<const LineSet>& sets, std::size_t most) {
    sets = unit.kept(sets);
    const std::size_t count = std::min(most, sets.size());
    sets = sets.subspan(random.below(static_cast<std::uint32_t>(sets.size() - count + 1)), count);
  };
  narrow(unit.odd_rows, 1);
  narrow(unit.even_columns, columns);
  narrow(unit.odd_columns, columns);
  return unit;
}

// A solution in knight's moves, for sizes that leave 2 or 5 when divided by 6.
int knights_column(int size, int row) {
  if (size % 6 == 5) return (2 * row + 1) % size;
  return row < size / 2 ? (2 * row + size / 2 - 1) % size : size - 1 - knights_column(size, size - 1 - row);
}

class EveryInstructionSet : public ::testing::Test {
 protected:
  ~EveryInstructionSet() override { force_instruction_set(instruction_sets().front()); }

  template <class Check>
  static void for_each_way(const Check& check) {
    for (const std::string& name : instruction_sets()) {
      force_instruction_set(name);
      ASSERT_EQ(instruction_set(), name);
      for (const JoinKind join : {JoinKind::dense, JoinKind::sparse}) {
        SCOPED_TRACE(name + (join == JoinKind::dense ? ", dense" : ", sparse"));
        check(join);
      }
    }
  }

  static BigCount expect_like_plain(const ColourPlan& plan, const ColourUnit& unit) {
    const BigCount expected = *count_plainly(plan.open(), unit, {});
    for_each_way([&](JoinKind join) { EXPECT_EQ(count_with(plan, unit, join), expected.to_string()); });
    return expected;
  }
};

TEST_F(EveryInstructionSet, GivesThePublishedCounts) {
  for (int size = 4; size <= 14; ++size) {
    for (const ColourPlan& plan : {empty_board(size), in_necklaces(size)}) {
      for_each_way([&](JoinKind join) {
        Kernel kernel(plan.open(), join);
        BigCount total;
        for (std::uint64_t unit = 0; unit < plan.unit_count(); ++unit)
          total += *kernel.count(plan.unit(unit), {});
        EXPECT_EQ(total.to_string(), published_count(size)->to_string()) << plan.fingerprint();
      });
    }
  }
}

TEST_F(EveryInstructionSet, AgreesOnWholeUnitsWithSeveralBlocksAndManyGroups) {
  const ColourPlan plan = empty_board(17);
  for (const std::uint64_t unit : {std::uint64_t{0}, plan.unit_count() / 2}) {
    EXPECT_NE(expect_like_plain(plan, plan.unit(unit)), 0);
  }
}

TEST_F(EveryInstructionSet, AgreesOnEveryUnitOfNecklaces) {
  for (const int size : {9, 10, 11, 12}) {
    const ColourPlan plan = in_necklaces(size);
    for (std::uint64_t unit = 0; unit < plan.unit_count(); ++unit) {
      ASSERT_EQ(plan.unit(unit).kind, UnitKind::necklaces);
      expect_like_plain(plan, plan.unit(unit));
    }
  }
}

TEST_F(EveryInstructionSet, AgreesOnNecklacesWithSeveralBlocksAndManyGroups) {
  const ColourPlan plan = in_necklaces(20);
  Random random(20);
  EXPECT_NE(expect_like_plain(plan, slice_of(plan.unit(0), 3, random)), 0);
}

TEST_F(EveryInstructionSet, GivesThePublishedCountsByHalves) {
  for (int size = 6; size <= 12; ++size) {
    const ColourPlan plan = empty_board(size);
    BigCount total;
    for (const int queens : family_sizes(size)) {
      for (const Tiling& tiling : tile_halves(size, queens)) {
        std::vector<BigCount> expected;
        for (std::uint64_t unit = 0; unit < tiling.unit_count(); ++unit)
          total += expected.emplace_back(*count_plainly(plan.open(), tiling.unit(unit), {}));
        for_each_way([&](JoinKind join) {
          Kernel kernel(plan.open(), join);
          for (std::uint64_t unit = 0; unit < tiling.unit_count(); ++unit)
            ASSERT_EQ(kernel.count(tiling.unit(unit), {}), expected[unit])
                << size << ", " << queens << ", " << unit;
        });
      }
    }
    EXPECT_EQ(total, published_count(size));
  }
}

// With every row set, the halves' lists fill several layers. The dense join is their check.
TEST_F(EveryInstructionSet, AgreesOnWholeUnitsOfHalvesWithEitherColourDear) {
  const ColourPlan plan = empty_board(23);
  for (const int queens : {5, 7}) {
    const std::vector<Tiling> tilings = tile_halves(23, queens);
    ColourUnit unit = tilings[0].unit(7);
    auto& free_columns = black_is_dear(23, queens) ? unit.odd_columns : unit.even_columns;
    free_columns = free_columns.last(100);
    ColourUnit as_sets = unit;
    as_sets.kind = UnitKind::sets;
    force_instruction_set(instruction_sets().front());
    const std::string expected = count_with(plan, as_sets, JoinKind::dense);
    EXPECT_NE(expected, "0");
    for_each_way([&](JoinKind join) {
      if (join == JoinKind::dense) {
        EXPECT_EQ(count_with(plan, unit, join), expected);
      }
    });
  }
}

// 32 queens fill both words of a direction's diagonals.
TEST_F(EveryInstructionSet, SearchesRowsLikePairwiseBacktracking) {
  for (const int size : {1, 2, 6, 9, 17, 32}) {
    Board board{size};
    for (int row = 0; size > 9 && row < size - 11; ++row)
      board.queens.push_back({row, knights_column(size, row)});
    const std::unique_ptr<Plan> plan = rows_2.plan("rows-2", {open_columns(board)});
    const auto total = [&](const std::unique_ptr<UnitCounter>& counter) {
      BigCount sum;
      for (std::uint64_t unit = 0; unit < plan->unit_count(); ++unit) sum += *counter->count(unit, {});
      return sum;
    };
    const BigCount expected = total(plan->plain_counter());
    EXPECT_EQ(expected == 0, size == 2) << size;
    for_each_way([&](JoinKind) { EXPECT_EQ(total(plan->fast_counter()), expected) << size; });
  }
}

TEST_F(EveryInstructionSet, AgreesOnOneSetOfRowsAt24) {
  const ColourPlan plan = empty_board(24);
  Random random(24);
  EXPECT_NE(expect_like_plain(plan, slice_of(plan.unit(100), 130, random)), 0);
}

TEST_F(EveryInstructionSet, AgreesOnThinSlicesUpTo32) {
  Random random(1);
  for (int size = 25; size <= 32; ++size) {
    SCOPED_TRACE(size);
    const ColourPlan plan = empty_board(size);
    // Many slices hold no solution, and agreeing on 0 shows little.
    BigCount found;
    for (int tries = 0; tries < 20 && found == 0; ++tries) {
      const std::uint64_t unit = random.next() % plan.bands()[7].units.end();
      found = expect_like_plain(plan, slice_of(plan.unit(unit), size < 29 ? 3 : 1, random));
    }
    EXPECT_NE(found, 0);
  }
}

TEST_F(EveryInstructionSet, AgreesOnBlockedBoards) {
  Random random(2);
  Board board{12, {{3, 4}}};
  for (int block = 0; block < 12; ++block)
    board.blocked.push_back({6 + static_cast<int>(random.below(6)), block});
  const ColourPlan plan = colour_plan(board);
  BigCount total;
  for (std::uint64_t unit = 0; unit < plan.unit_count(); ++unit)
    total += expect_like_plain(plan, plan.unit(unit));
  EXPECT_NE(total, 0);
}

// Cells pass a byte only on large boards, so here the same pairs are counted again and again.
TEST_F(EveryInstructionSet, CarriesPastAByte) {
  constexpr std::uint32_t repeats = 300;
  const ColourPlan plan = empty_board(10);
  const ColourUnit unit = plan.unit(3);
  const BigCount once = *count_plainly(plan.open(), unit, {});
  ASSERT_NE(once, 0);
  const Squares squares(plan.open());
  const std::stop_token never;

  struct Side {
    OuterList outer;
    InnerList inner;
    Table table = {};
  };
  for_each_way([&](JoinKind join) {
    JoinScratch scratch;
    const auto fill_table = [&](Colour colour, auto outer_columns, auto inner_columns) {
      Side side{{squares, colour},
                {Quarter(squares, colour, 0, unit.even_rows), unit.kept(inner_columns), never}};
      side.outer.build(unit.odd_rows, outer_columns, 20, never);
      side.outer.keep_up_to(unit.even_rows.rank);
      side.table.reset(side.outer.kept_rows(), side.inner.lanes().size());
      for (std::uint32_t repeat = 0; repeat < repeats; ++repeat) {
        run_join({join, side.outer, side.inner.lanes(), squares.spare_bits(), side.table, scratch, never});
      }
      EXPECT_TRUE(side.table.has_carried());
      return side;
    };
    const Side black = fill_table(Colour::black, unit.odd_columns, unit.even_columns);
    const Side white = fill_table(Colour::white, unit.even_columns, unit.odd_columns);
    const BigCount product = multiply_tables(unit, {black.outer, black.inner.lanes(), black.table},
                                             {white.outer, white.inner.lanes(), white.table});
    EXPECT_EQ(product.to_string(), (once * repeats * repeats).to_string());
  });
}

// Keeps a cross-compiled run from passing on the fallback.
TEST_F(EveryInstructionSet, UnpacksAllThreeBytesOfACellAndRefusesMore) {
  Table table;
  table.reset(3, 2 * lanes_per_block);
  const auto set = [&](std::uint32_t row, std::size_t lane, std::uint32_t cell) {
    table.low(lane / 64)[row].bytes()[lane % 64] = static_cast<std::uint8_t>(cell);
    table.carry(lane / 64, std::vector<Carry>(cell / 256, {1ULL << lane % 64, row}));
  };
  set(0, 5, 7);
  set(1, 5, 99);  // In no strip.
  set(2, 70, 0x81'0203);
  set(2, 71, 0x7F'0000);
  std::vector<std::uint32_t> places(2 * lanes_per_block);
  for (std::uint32_t lane = 0; lane < places.size(); ++lane) places[lane] = 2 * lane;
  const std::array strips{Strip{.rows = {2, 0}, .row_count = 2, .offset = 1}};
  const auto unpacked = [&] {
    std::vector<std::uint32_t> counts(2 * places.size() + ShapeMatrix::slack);
    add_strips(table, strips, places, counts.data());
    return counts;
  };
  std::vector<std::uint32_t> expected(2 * places.size() + ShapeMatrix::slack);
  expected[12] = 7;
  expected[141] = 0x81'0203;
  expected[143] = 0x7F'0000;
  for_each_way([&](JoinKind) { EXPECT_EQ(unpacked(), expected); });
  places[71] = places[70];
  for_each_way([&](JoinKind) { EXPECT_THROW(unpacked(), std::overflow_error); });
}

TEST(InstructionSet, IsTheOneThatTheCallerExpects) {
  const char* const expected = std::getenv("QUEENS_EXPECTED_TARGET");
  if (expected == nullptr) GTEST_SKIP() << "QUEENS_EXPECTED_TARGET is not set";
  EXPECT_EQ(instruction_set(), expected);
}

TEST(Table, ThrowsRatherThanWrap) {
  Table table;
  table.reset(2, 128);
  const std::vector<Carry> carries(65'535, {.lanes = 1 << 6, .row = 1});
  table.carry(1, carries);
  EXPECT_EQ(table.high(1, 1)[6], 65'535);
  EXPECT_THROW(table.carry(1, std::span(carries).first(1)), std::overflow_error);
}

TEST(GroupMaker, StartsAnotherGroupWhenTheDictionaryIsFull) {
  Random random(3);
  std::vector<Diagonals> originals(2000);
  std::vector<OuterPlacement> placements;
  for (Diagonals& diagonals : originals) {
    diagonals = random.next();
    placements.push_back({std::bit_cast<decltype(OuterPlacement::parts)>(diagonals), 0});
  }
  std::vector<Group> groups;
  GroupMaker({1, 1, 1, 1}).add(0, placements, groups);
  EXPECT_GT(groups.size(), 1U);

  std::vector<Diagonals> decoded;
  for (const Group& group : groups) {
    ASSERT_LT(group.dictionary.size(), max_dictionary_size);
    std::vector<Diagonals> entries{0};
    for (const DictionaryEntry entry : group.dictionary) {
      entries.push_back(entries.at(entry.parent / reference_scale) | Diagonals{1} << entry.bit);
    }
    for (const OuterPlacement& placement : group.placements) {
      decoded.push_back(0);
      for (const std::uint16_t part : placement.parts) decoded.back() |= entries.at(part / reference_scale);
    }
  }
  EXPECT_EQ(decoded, originals);
}

class OneQuarter : public ::testing::Test {
 protected:
  ColourPlan plan = empty_board(20);
  ColourUnit unit = plan.unit(0);
  Squares squares{plan.open()};
  Quarter quarter{squares, Colour::black, 0, unit.even_rows};
};

TEST_F(OneQuarter, IsCoveredByLargeGroupsWhosePivotsAllMembersUse) {
  constexpr std::size_t least_group = 20;
  std::vector<Diagonals> placements;
  for (const LineSet& columns : unit.even_columns)
    std::ranges::copy(quarter.list(columns), std::back_inserter(placements));
  Grouping grouping(14);
  for (const Diagonals placement : placements) grouping.add(placement);
  const std::vector<Grouping::Piece> pieces =
      grouping.choose(squares.lengths(Colour::black), least_group, {});
  ASSERT_GT(pieces.size(), 20U);

  std::vector<std::size_t> members(pieces.size());
  for (const Diagonals placement : placements) {
    ++members.at(grouping.piece_of(placement));
    EXPECT_EQ(pieces[grouping.piece_of(placement)].pivots & ~placement, 0U);
  }
  for (std::size_t piece = 0; piece < members.size(); ++piece) {
    const auto [pivots, size] = pieces[piece];
    EXPECT_EQ(size, members[piece]);
    EXPECT_TRUE(size >= least_group || pivots == 0);
  }
}

// Does by hand what the dense join does, with every survivor fitting.
std::array<std::size_t, lanes_per_block> counts_of(const Deal& deal, std::size_t reach) {
  const auto sum_above = [&](std::size_t column, std::size_t layers) {
    std::size_t sum = 0;
    for (std::size_t layer = 0; layer < layers; ++layer)
      sum += std::popcount(deal.present()[layer].bytes()[column]);
    return sum;
  };
  std::array<std::size_t, lanes_per_block> counts{}, above_end{};
  for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
    const auto add = [&](std::size_t& to, const Line& shuffle, std::size_t layers) {
      if (shuffle.bytes()[lane] != Deal::nowhere)
        to += sum_above(lane / reach * reach + shuffle.bytes()[lane], layers);
    };
    for (std::size_t layer = 1; layer < deal.layers(); ++layer)
      add(above_end[lane], deal.end_in(layer), layer);
    counts[lane] = above_end[lane] - (lane % reach == 0 ? 0 : above_end[lane - 1]);
    for (std::size_t index = 0; index < Deal::most_column_ends; ++index)
      add(counts[lane], deal.column_end(index), deal.layers());
    if (deal.is_straight()) counts[lane] = sum_above(lane, deal.layers());
  }
  return counts;
}

TEST(Deal, BringsEverySurvivorToItsLaneHoweverUnevenTheyAre) {
  Random random(4);
  const std::vector<Diagonals> survivors(3000);
  Deal deal;
  for (int round = 0; round < 600; ++round) {
    const std::size_t reach = std::array<std::size_t, 3>{1, 16, 64}[round % 3];
    const std::uint32_t usual = 2U << random.below(8);
    BlockLists lists;
    for (auto& list : lists)
      list = std::span(survivors).first(random.below(random.below(30) == 0 ? 10 * usual : usual));
    for (BlockLists before = lists; deal.take(lists, reach); before = lists) {
      ASSERT_LE(deal.layers(), Deal::most_layers);
      const auto counts = counts_of(deal, reach);
      for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
        ASSERT_EQ(counts[lane], before[lane].size() - lists[lane].size()) << round;
        ASSERT_LT(counts[lane], 256U);
      }
    }
    for (const auto& list : lists) ASSERT_TRUE(list.empty());
  }
}

TEST(Kernel, CountsRightlyAfterBeingStopped) {
  for (const ColourPlan& plan : {empty_board(12), in_necklaces(12)}) {
    Kernel kernel(plan.open());
    const BigCount first = *kernel.count(plan.unit(0), {});
    const std::stop_source stopped;
    stopped.request_stop();
    EXPECT_FALSE(kernel.count(plan.unit(plan.unit_count() - 1), stopped.get_token()));
    EXPECT_EQ(kernel.count(plan.unit(0), {}), first);
  }
}

}  // namespace
}  // namespace queens::counting
