// The one way in which anything is counted. The public functions are a Run with this machine's threads and no
// journal; the command line adds a file, and queens-mpi a cluster.
#pragma once

#include "count/crew.hpp"
#include "count/halt.hpp"
#include "count/ledger.hpp"
#include "queens/count.hpp"

namespace queens::counting {

/// Where a run keeps its finished batches, so that a later one can go on. A run calls these in order.
class Journal {
 public:
  virtual ~Journal() = default;

  /// Of the plan that the journal's count began with; empty for a new one.
  virtual std::string fingerprint() const = 0;
  /// Returns the job to do: a count that has begun keeps its layout. Writes nothing yet.
  virtual Job open(const Job& job) = 0;
  /// What is done already. Its solutions can be relied on only once the part is complete.
  virtual Ledger resume(Part part) = 0;
  /// If writing fails from here on, the journal requests the halt, and `end` throws.
  virtual void begin(Part part, int threads, const std::stop_source& halt) = 0;
  virtual void add(const Batch& batch) = 0;
  /// A further answer to a batch that has been added.
  virtual void add_repeat(const Batch& batch) = 0;
  /// Returns when all is kept, having filled in whatever `resume` left out of a part that is now complete.
  virtual void end(Ledger& ledger) = 0;
};

class Run {
 public:
  /// Throws InputError for a board or options that cannot be counted. The time limit starts now.
  Run(const Board& board, CountOptions options, Journal* journal = nullptr,
      const HireCrew& hire = local_crew);

  /// Counts the missing batches, dear ones first. Returns what queens::count does.
  std::optional<BigCount> count();
  std::optional<CountEstimate> estimate() const;

  /// Of the part, and of all solutions even if the count is of the unique ones.
  const Tally& tally() const { return ledger_.of_part(); }
  /// On all machines, less those that this one has no memory for.
  int threads() const { return crew_.threads - idle_threads(); }
  int idle_threads() const { return crew_.threads_here - threads_here_; }
  const Job& job() const { return job_; }
  bool ran_out_of_time() const { return halt_.timed_out(); }
  /// The batches that came back twice, with different results.
  const std::vector<std::uint64_t>& disputed() const { return disputed_; }

 private:
  void count_missing_batches();

  const CountOptions options_;
  const Part part_;
  Journal* const journal_;
  Halt halt_;
  const Crew crew_;
  const std::uint64_t memory_;
  const std::unique_ptr<Plan> plan_;
  const Job job_;
  Ledger ledger_;
  const int threads_here_;
  std::vector<std::uint64_t> disputed_;
};

}  // namespace queens::counting
