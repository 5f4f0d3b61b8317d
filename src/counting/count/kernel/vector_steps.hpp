// The steps that are compiled once for each instruction set. Each call goes to the best that the CPU has.
#pragma once

#include <string>

#include "count/kernel/deal.hpp"
#include "count/kernel/halves.hpp"
#include "count/kernel/outer_list.hpp"
#include "queens/big_count.hpp"

namespace queens::counting {

enum class JoinKind {
  dense,   ///< For colours where many pairs fit: counts them 64 lanes at a time.
  sparse,  ///< For colours where few do: tests more pairs at a time, and visits each that fits.
};

/// A word whose set bits are still to be visited.
struct PendingBits {
  std::uint64_t bits;
  std::uint32_t first;  ///< The number of bit 0.
  std::uint32_t table_row;
};

/// The inner placements of some lanes that avoid some pivots. A list is one lane in the dense join, and a
/// bundle of them in the sparse one.
struct Survivors {
  Diagonals pivots = 0;
  std::vector<std::span<const Diagonals>> lists;
  std::vector<Diagonals> storage;  ///< Holds the lists without gaps.

  /// For so many, and for the rest of their last layer.
  Diagonals* make_room(std::size_t count) {
    if (storage.size() < count + layer_size) {
      storage = std::vector<Diagonals>();
      storage.resize(count + count / 8 + layer_size);
    }
    return storage.data();
  }
};

/// Memory that one thread's joins reuse.
struct JoinScratch {
  /// Each has more pivots than the one before, and there are at most 32.
  std::vector<Survivors> sieved = std::vector<Survivors>(33);
  Deal deal;
  std::vector<Line> planes, allowed;
  std::vector<PendingBits> marks, hits;
  std::vector<std::uint16_t> bundle_of;
  std::vector<std::uint32_t> cells;
  std::vector<Carry> carries;
  bool often_wraps = false;  ///< Whether the last group had many.
};

struct Join {
  JoinKind kind;
  const OuterList& outer;
  std::span<const InnerLane> lanes;  ///< A whole number of blocks.
  int spare_bits;
  Table& table;
  JoinScratch& scratch;
  const std::stop_token& stop;
  unsigned skipped = 0;  ///< Which sections of the outer list to leave out: see group.hpp.
};

/// Counts in the table every pair of an outer and an inner placement that share no diagonal.
/// If stopped, the table is left incomplete.
void run_join(const Join& join);

/// Adds up the cells' values over the placements of `queens` on the quarter that avoid the taken diagonals.
std::uint64_t sum_over_fits(const FreeQuarter& quarter, Diagonals taken, int queens, const CellValues& cells,
                            HalvesScratch& scratch);

/// A colour's table, with what its rows and lanes stand for.
struct FilledTable {
  const OuterList& outer;
  std::span<const InnerLane> lanes;
  const Table& table;
};

/// The weighted sum of black cell × white cell, over the column sets that the lanes of the two cover.
BigCount multiply_tables(const ColourUnit& unit, const FilledTable& black, const FilledTable& white);

/// Some table rows whose cells lie side by side once they are unpacked.
struct Strip {
  static constexpr std::size_t most_rows = 8;
  std::array<std::size_t, most_rows> rows = {};
  std::size_t row_count = 0, offset = 0;
};

/// Adds the cell of a strip's i-th row to counts[offset + places[lane] + i], and 0 for the rows that it
/// lacks. Throws if a count passes 24 bits.
void add_strips(const Table& table, std::span<const Strip> strips, std::span<const std::uint32_t> places,
                std::uint32_t* counts);

/// One way to cut a board's rows, or its columns, out of two necklaces: the shape that each colour then has.
struct Cut {
  std::uint16_t black, white;
};

/// One colour's counts for a quartet.
struct ShapeMatrix {
  /// Vectors reach up to this many counts past the end.
  static constexpr std::size_t slack = 16;
  const std::uint32_t* counts;
  std::size_t width;

  const std::uint32_t* line(std::size_t shape) const { return counts + shape * width; }
};

/// The sum of black × white over all cuts of the rows, which are in order of white shapes, and of the
/// columns, in order of black ones. Black has a line for each shape of rows, and white for each shape of
/// columns.
BigCount multiply_shapes(std::span<const Cut> rows, std::span<const Cut> columns, ShapeMatrix black,
                         ShapeMatrix white, std::vector<std::uint32_t>& scratch);

/// Those that this build has and this CPU can run, best first.
std::vector<std::string> instruction_sets();
/// For tests and benchmarks, while nothing counts. Throws InputError if the name is not in
/// instruction_sets().
void force_instruction_set(const std::string& name);

}  // namespace queens::counting
