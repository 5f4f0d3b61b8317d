// A *numbering* is a way to cut a count into work units and batches; docs/counting.md lists them.
//
// Each is one record, in a file of its own in this folder. **A record is frozen once it is released**, with
// all that it calls: saved counts hold only the numbers of batches, and the parts of a count are begun by
// different machines and versions. So its guesses use only exactly rounded arithmetic, and stay as they are
// when the kernel gets faster. The kernel is free to change, as long as it keeps within the record's memory.
#pragma once

#include <string_view>

#include "count/plan.hpp"

namespace queens::counting {

/// What a numbering makes a plan for.
struct Problem {
  std::vector<std::uint32_t> open;  ///< A bit for each column that each row may use.
  bool symmetric = false;           ///< Only an empty board is.
  std::uint32_t megabytes = 0;      ///< For a thread, if the numbering has a choice.

  int size() const { return static_cast<int>(open.size()); }
};

struct Numbering {
  /// The choices of megabytes are the powers of two in this range.
  static constexpr std::uint32_t least_megabytes = 128, most_megabytes = 2048;

  std::string_view name;
  /// The plan's fingerprint begins with `label`: the name, and any megabytes, as in "colours-2:512".
  std::unique_ptr<Plan> (*plan)(std::string label, const Problem& problem);
  /// More megabytes than this make a count no faster. Null if there is no choice.
  std::uint32_t (*useful_megabytes)(int size) = nullptr;
  /// The most that a part takes if it is not told.
  std::uint32_t megabytes_for_parts = 0;

  // These two only tell an audit what it can afford, and are not frozen.
  /// About how many times longer plain backtracking takes than the kernel.
  double (*plain_slowdown)(int size) = [](int) { return 30.0; };
  bool (*has_necklaces)(int size) = [](int) { return false; };
};

extern const Numbering colours_1, colours_2, colours_3, rows_1, rows_2;

}  // namespace queens::counting
