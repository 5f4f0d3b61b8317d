// A count cut into batches, and the counting of those batches on this machine.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "count/workers.hpp"
#include "store/layout.hpp"

namespace queens::store {

/// All that gives a batch's number its meaning.
struct Job {
  Board problem;  ///< Sorted and without repeats, so that equal problems compare equal.
  std::string fingerprint;
  Layout layout;

  static Job for_plan(Board problem, const counting::Plan& plan);
};

struct Batch {
  std::uint64_t number = 0;
  BigCount solutions;
  std::uint64_t microseconds = 0;  ///< On one thread.
  std::string version;             ///< Of the program that counted it.
  std::string target;              ///< The instruction set that counted it.
};

/// "n = 8", or "n = 8 with queens on 0,1 3,4 and 12 blocked squares".
std::string describe(const Board& problem);

/// Throws InputError unless the job, which comes from `source`, has the same problem and units as `wanted`.
void require_same_units(const Job& job, const std::string& source, const Job& wanted);

/// Where threads get batches and leave results. Both are called concurrently, and `take` may block.
struct BatchSupply {
  std::function<std::optional<std::uint64_t>()> take;
  std::function<void(const Batch&)> finish;
};

enum class Method { fast, plain };

/// Counts batches until there are no more, or a stop. A batch that is cut short is never finished.
void count_batches(const counting::Plan& plan, const Layout& layout, Method method, int threads,
                   const std::stop_token& stop, const BatchSupply& supply);

}  // namespace queens::store
