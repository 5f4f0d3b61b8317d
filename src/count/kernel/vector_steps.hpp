// The steps that are compiled once for each instruction set. Each call goes to the best that the CPU has.
#pragma once

#include <string>

#include "count/kernel/deal.hpp"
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

/// Memory that one thread's joins reuse.
struct JoinScratch {
  SortedList inner;
  Candidates survivors;
  Deal deal;
  std::vector<Line> planes, allowed;
  std::vector<PendingBits> marks, hits;
  std::vector<std::uint32_t> cells;
  std::vector<Carry> carries;
};

struct Join {
  JoinKind kind;
  const OuterList& outer;
  std::span<const InnerLane> lanes;  ///< A whole number of blocks.
  int spare_bit;
  Table& table;
  JoinScratch& scratch;
  const std::stop_token& stop;
  /// Longer inner lists go through the sieve in parts, which bounds its memory.
  std::size_t most_in_sieve = std::max<std::size_t>(1 << 19, outer.size() / 16);
  unsigned skipped = 0;  ///< Which sections of the outer list to leave out: see group.hpp.
};

/// Counts in the table every pair of an outer and an inner placement that share no diagonal.
/// If stopped, the table is left incomplete.
void run_join(const Join& join);

/// A colour's table, with what its rows and lanes stand for.
struct FilledTable {
  const OuterList& outer;
  std::span<const InnerLane> lanes;
  const Table& table;
};

/// The weighted sum of black cell × white cell, over the column sets that the lanes of the two cover.
BigCount multiply_tables(const ColourUnit& unit, const FilledTable& black, const FilledTable& white);

/// Those that this build has and this CPU can run, best first.
std::vector<std::string> instruction_sets();
/// For tests and benchmarks, while nothing counts. Throws InputError if the name is not in
/// instruction_sets().
void force_instruction_set(const std::string& name);

}  // namespace queens::counting
