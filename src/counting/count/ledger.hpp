// Which batches are done, and what they add up to.
#pragma once

#include <optional>
#include <vector>

#include "count/job.hpp"

namespace queens::counting {

/// Sums over some set of batches.
struct Tally {
  std::uint64_t batches = 0;
  double cost = 0;  ///< As the model guesses it.
  std::uint64_t batches_done = 0;
  double cost_done = 0;
  double seconds_spent = 0;  ///< As measured, summed over the threads.
  BigCount solutions = 0;

  void add(const Batch& batch, double batch_cost);
  bool complete() const { return batches_done == batches; }
  /// Of the cost. It is 1 only when complete.
  double fraction() const;
  /// On one core, at the pace so far; nothing before the first batch.
  std::optional<double> seconds_left() const;
};

struct BatchRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  friend bool operator==(const BatchRange&, const BatchRange&) = default;
};

class Ledger {
 public:
  explicit Ledger(Layout layout, Part part = {});
  /// With these batches done, but their results and times left out of the tallies.
  Ledger(Layout layout, Part part, std::vector<bool> done);

  /// Throws std::logic_error for a batch that is there already: nothing is ever counted twice.
  void add(const Batch& batch);
  bool has(std::uint64_t batch) const { return done_[batch]; }

  const Tally& whole() const { return whole_; }
  const Tally& of_part() const { return of_part_; }

  /// The first runs of missing batches, up to `limit` of them.
  std::vector<BatchRange> gaps(std::size_t limit) const;
  /// The numbers of the parts that lack a batch, if the count is split this many ways.
  std::vector<std::uint32_t> unfinished_parts(std::uint32_t parts) const;

 private:
  void tally_done(Part part, Tally& tally) const;

  Layout layout_;
  Part part_;
  std::vector<bool> done_;
  Tally whole_;
  Tally of_part_;
};

}  // namespace queens::counting
